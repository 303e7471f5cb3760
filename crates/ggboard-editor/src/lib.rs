//! ggboard-editor
