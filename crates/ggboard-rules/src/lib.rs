//! ggboard-rules
