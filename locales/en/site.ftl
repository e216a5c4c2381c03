# Text that shows without the app. The build copies it into the page: plain text, with no placeables.

site-name = Oware
site-title = Oware: play, study and learn
site-description = Play Oware (Awalé, Ayo, Wari) against the computer or a friend. Lessons, puzzles and analysis. Free, with no account, and it works offline.
site-picture = A carved wooden Oware board with seeds in its twelve pits
site-reload = Reload

site-script-title = Oware needs JavaScript
site-script = Turn on JavaScript for this site, then reload. In a sandboxed frame, the site’s owner must add allow-scripts and allow-same-origin.
site-rules = Read the rules of Oware
site-wasm-title = Oware needs WebAssembly
site-wasm = WebAssembly is turned off or missing in this browser. Update the browser, or exempt this site from its lockdown or high-security mode, then reload.
site-download-title = Oware could not be downloaded
site-download = Check your connection, then reload. Your saved games are safe.
site-sandbox-title = This frame is too restricted for Oware
site-sandbox = The site’s owner must add allow-scripts and allow-same-origin to the frame’s sandbox attribute.
site-file-title = Oware needs a web server
site-file = Browsers cannot run it straight from a file. Put this folder on any static host, or use “make run”.
site-panic-title = Something went wrong
site-panic = Oware has stopped. Reload to carry on from your last saved move.
site-stalled-title = The download has stalled
site-stalled = Check your connection.
site-retry = Retry
site-old-title = This browser is too old for Oware
site-old = Update it to at least Safari 15.4, Chrome 100 or Firefox 100.
