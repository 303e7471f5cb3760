//! ggboard-app
