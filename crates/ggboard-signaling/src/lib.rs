//! ggboard-signaling
