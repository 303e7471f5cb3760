//! Whole rooms, tested in memory under a pretend clock. No test here sleeps or opens a socket.

mod network;
mod script;
mod simulator;
mod world;
