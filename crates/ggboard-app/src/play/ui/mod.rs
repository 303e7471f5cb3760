//! Everything that is drawn: one file for each screen, and for each part of the table.

mod camera;
mod dock;
mod doorstep;
mod flat;
mod history;
mod home;
mod host_options;
mod icons;
mod invite;
mod keys;
mod lobby;
mod marks;
mod menu;
mod notices;
mod players;
mod preview;
mod profile;
pub(crate) mod screens;
mod solid;
mod stage;
mod table;
mod victory;
mod widgets;
