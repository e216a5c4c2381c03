//! The one icon set: strokes on a 24-unit grid.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct IconPath(pub(super) &'static str);

pub const PLAY: IconPath = IconPath(
    "M7 5h10a5 5 0 0 1 5 5v4a5 5 0 0 1-5 5H7a5 5 0 0 1-5-5v-4a5 5 0 0 1 5-5zM7 9.6v.3M12 9.6v.3M17 9.6v.3M7 14.1v.3M12 14.1v.3M17 14.1v.3",
);
pub const LEARN: IconPath =
    IconPath("M12 21v-9M12 14c-5 0-8-3-8-8 5 0 8 3 8 8zM12 12c0-5 3-8 8-8 0 5-3 8-8 8zM8 21h8");
pub const PUZZLE: IconPath =
    IconPath("M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4a2.7 2.7 0 1 1 0 4v4.5H4V16a2.5 2.5 0 0 0 0-4z");
pub const ANALYSIS: IconPath = IconPath("M4 4v16h16M8 15l4-5 3 3 5-7");
pub const GAMES: IconPath = IconPath("M3 5h18v4H3zM5 9v11h14V9M10 13h4");
pub const RULES: IconPath = IconPath(
    "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zM12 6.5v13",
);
pub const SETTINGS: IconPath = IconPath(
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
);
pub const GLOBE: IconPath =
    IconPath("M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
pub const MENU: IconPath = IconPath("M4 7h16M4 12h16M4 17h16");
pub const MORE: IconPath =
    IconPath("M5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19 11a1 1 0 1 0 .01 0z");
pub const CLOSE: IconPath = IconPath("M6 6l12 12M18 6L6 18");
pub const CHECK: IconPath = IconPath("M5 12.5l5 5 9-11");
pub const PLUS: IconPath = IconPath("M12 5v14M5 12h14");
pub const UNDO: IconPath = IconPath("M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5");
pub const REDO: IconPath = IconPath("M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5");
pub const AGAIN: IconPath = IconPath("M20 4v5h-5M20 9a8.4 8.4 0 1 0 .3 5");
pub const HINT: IconPath = IconPath("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4");
pub const FLIP: IconPath = IconPath("M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4");
pub const FLAG: IconPath = IconPath("M5 21V4c5-2 9 2 14 0v10c-5 2-9-2-14 0");
pub const SCALES: IconPath =
    IconPath("M12 4v16M8 20h8M5 7h14M5.5 7l-3 7a3.5 3.5 0 0 0 6 0zM18.5 7l-3 7a3.5 3.5 0 0 0 6 0z");
pub const SHARE: IconPath = IconPath("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
pub const COPY: IconPath = IconPath("M9 9h11v11H9zM15 5V4H4v11h1");
pub const CODE: IconPath = IconPath("M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14");
pub const DOWNLOAD: IconPath = IconPath("M12 4v11M7 11l5 5 5-5M5 20h14");
pub const UPLOAD: IconPath = IconPath("M12 16V5M7 9l5-5 5 5M5 20h14");
pub const TRASH: IconPath = IconPath("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
pub const EDIT: IconPath = IconPath("M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4");
pub const COMMENT: IconPath = IconPath("M4 5h16v11h-9l-4 4v-4H4z");
pub const ARROW: IconPath = IconPath("M5 19L19 5M10 5h9v9");
pub const BRANCH: IconPath = IconPath("M7 3v18M7 16c0-6 11-2 11-11M15 8l3-3 3 3");
pub const PROMOTE: IconPath = IconPath("M12 20V8M7 13l5-5 5 5M6 4h12");
pub const FIRST: IconPath = IconPath("M6 6v12M18 6l-7 6 7 6");
pub const BACK: IconPath = IconPath("M15 5l-7 7 7 7");
pub const NEXT: IconPath = IconPath("M9 5l7 7-7 7");
pub const LAST: IconPath = IconPath("M18 6v12M6 6l7 6-7 6");
pub const RUN: IconPath = IconPath("M8 5v14l11-7z");
pub const PAUSE: IconPath = IconPath("M9 5v14M15 5v14");
pub const PERSON: IconPath = IconPath("M12 4a4 4 0 1 0 .01 0zM4.5 20.5c1-7 14-7 15 0");
pub const COMPUTER: IconPath = IconPath(
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v1.5M15 13v1.5",
);
pub const SPEAKER: IconPath =
    IconPath("M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12");
pub const WARNING: IconPath = IconPath("M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1");
pub const STAR: IconPath =
    IconPath("M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.5-5.7-3.4-5.7 3.4 1.5-6.5L3 9.6 9.3 9z");
pub const CALENDAR: IconPath = IconPath("M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4");
pub const CLOCK: IconPath = IconPath("M12 5a8 8 0 1 0 .01 0zM12 9v4l3 2M9.5 2h5");
pub const TROPHY: IconPath = IconPath(
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5.5M17 6h3.5c0 3-1 5-4 5.5M12 15v5M8 20h8",
);
pub const PROJECTOR: IconPath = IconPath("M3 4h18M5 4v11h14V4M12 15v3l-4 3M12 18l4 3");
pub const STREAK: IconPath = IconPath("M13 3L5 13.5h6L10 21l9-11h-6.5z");
pub const PRINT: IconPath = IconPath("M7 9V4h10v5M7 17H4V9h16v8h-3M7 13.5h10V20H7z");
pub const OUTSIDE: IconPath = IconPath("M14 4h6v6M20 4l-9 9M18 14v6H4V6h6");
pub const QR_CODE: IconPath =
    IconPath("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2zM20 14v.1M14 20v.1");
