//! Code that the first move does not wait for.

use std::cell::Cell;
use std::pin::Pin;

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use crate::platform;

/// Both requests leave at once.
pub fn load_text_and_styles() -> Pin<Box<dyn Future<Output = bool>>> {
    thread_local!(static HAS_STYLES: Cell<bool> = const { Cell::new(false) });
    let text = super::language::load_rest();
    let styles =
        (!HAS_STYLES.get()).then(|| platform::call(&window(), "owareStyles", &[])?.ok()).flatten();
    Box::pin(async move {
        if let Some(styles) = styles {
            HAS_STYLES.set(
                JsFuture::from(js_sys::Promise::from(styles))
                    .await
                    .is_ok_and(|came| came.is_truthy()),
            );
        }
        text.await && HAS_STYLES.get()
    })
}

/// Declares `async fn name() -> Option<Type>`, which fetches `value`'s code and the rest of the
/// text and styles, or gives `None` if it cannot. A release keeps whatever only `value` reaches
/// in the wasm file called `module`. Names must differ from one use to the next.
///
/// `later!(play, load_menu: fn(Play) -> AnyView = menu);`
macro_rules! later {
    ($module:ident, $name:ident: $type:ty = $value:expr) => {
        async fn $name() -> Option<$type> {
            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($module, fallible)]
            fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }
            #[cfg(debug_assertions)]
            async fn $name() -> Result<$type, ()> {
                Ok($value)
            }
            let rest = $crate::state::later::load_text_and_styles();
            let code = $name().await.ok();
            if rest.await { code } else { None }
        }
    };
}
