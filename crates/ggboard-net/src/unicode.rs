//! What names and written answers need of Unicode's tables. A page borrows the browser's, which keeps it much smaller.

cfg_select! {
    all(feature = "matchbox", target_arch = "wasm32") => {
        pub(crate) fn composed(text: &str) -> String {
            js_sys::JsString::from(text).normalize("NFC").into()
        }

        pub(crate) fn compatible(text: &str) -> String {
            js_sys::JsString::from(text).normalize("NFKC").into()
        }

        /// Undoes styles, such as full-width and mathematical letters.
        #[cfg(feature = "lent-hosting")]
        pub(crate) fn unstyled(text: &str) -> String {
            js_sys::JsString::from(text).normalize("NFKD").into()
        }

        pub(crate) fn is_combining_mark(c: char) -> bool {
            !c.is_ascii() && js_sys::RegExp::new(r"\p{M}", "u").test(c.encode_utf8(&mut [0; 4]))
        }
    }
    _ => {
        pub(crate) use unicode_normalization::char::is_combining_mark;

        pub(crate) fn composed(text: &str) -> String {
            unicode_normalization::UnicodeNormalization::nfc(text).collect()
        }

        pub(crate) fn compatible(text: &str) -> String {
            unicode_normalization::UnicodeNormalization::nfkc(text).collect()
        }
    }
}
