//! Whole rooms, tested in memory under a pretend clock. No test here sleeps or opens a socket.

mod arena;
mod classroom;
mod lively;
mod network;
mod script;
mod world;

mod boards;
mod bots;
mod challenges;
mod costs;
mod dropping;
mod entering;
mod formats;
mod hostile;
mod house_rules;
mod links;
mod names;
mod parts;
mod pausing;
mod phases;
mod playing;
mod questions;
mod records;
mod rematches;
mod returning;
mod secrets;
mod server;
mod sides;
mod simulator;
mod succession;
mod tabs;
mod teams;
mod unruly;
mod upgrading;
mod versions;
