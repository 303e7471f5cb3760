//! The system's limit on open files, of which each connection is one.

pub(crate) const HOW_TO_RAISE: &str =
    "For more, raise the hard limit on open files: `ulimit -Hn`, or LimitNOFILE under systemd";

/// Raises the soft limit as far as the system allows, and says how many sockets fit under it.
pub(crate) fn make_room() -> u32 {
    let files = rlimit::increase_nofile_limit(u64::MAX)
        .inspect_err(|error| tracing::warn!(%error, "cannot raise the limit on open files"));
    sockets_among(files.unwrap_or(u64::MAX))
}

/// The other files are for the pages, and for telling whoever comes next that the server is busy.
fn sockets_among(files: u64) -> u32 {
    files.saturating_sub((files / 8).clamp(32, 1024)).try_into().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sockets_never_take_the_last_files() {
        assert_eq!([16, 64, 256, 200_000, u64::MAX].map(sockets_among), [0, 32, 224, 198_976, u32::MAX]);
    }
}
