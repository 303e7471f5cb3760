//! ggboard-net
