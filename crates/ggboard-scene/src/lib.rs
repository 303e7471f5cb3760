//! ggboard-scene
