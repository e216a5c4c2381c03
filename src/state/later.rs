//! Code that the first move does not wait for.

/// Declares `async fn name() -> Option<Type>`, which fetches `value`'s code and the rest of the
/// language's text, or gives `None` if it cannot. A release keeps whatever only `value` reaches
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
            let text = $crate::state::language::load_rest();
            let code = $name().await.ok();
            if text.await { code } else { None }
        }
    };
}
