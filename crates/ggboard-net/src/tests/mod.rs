//! Whole rooms, tested in memory under a pretend clock. No test here sleeps or opens a socket.

mod network;
mod script;
mod world;

mod boards;
mod costs;
mod dropping;
mod entering;
mod formats;
mod hostile;
mod links;
mod names;
mod parts;
mod pausing;
mod playing;
mod returning;
mod server;
mod simulator;
mod succession;
mod tabs;
mod upgrading;
mod versions;
