//! What the page remembers about its player, as lines of `key=value`.

/// The first line of the stored text.
const HEADER: &str = "ggboard-settings 1";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// Empty until the player has given one.
    pub(crate) name: String,
    pub(crate) character: String,
    pub(crate) muted: bool,
    /// Whether the player switched 3D off.
    pub(crate) flat: bool,
    /// Whether the camera shows the whole board from above.
    pub(crate) top_view: bool,
}

impl Settings {
    /// Settings are too slight to complain about: what cannot be read takes its default.
    pub(crate) fn read(text: &str) -> Self {
        let mut settings = Self::default();
        let mut lines = text.lines();
        if lines.next() != Some(HEADER) {
            return settings;
        }
        for (key, value) in lines.filter_map(|line| line.split_once('=')) {
            match key {
                "name" => settings.name = value.to_owned(),
                "character" => settings.character = value.to_owned(),
                "muted" => settings.muted = value == "true",
                "flat" => settings.flat = value == "true",
                "top-view" => settings.top_view = value == "true",
                _ => {}
            }
        }
        settings
    }

    pub(crate) fn write(&self) -> String {
        let Self { name, character, muted, flat, top_view } = self;
        let name: String = name.chars().filter(|letter| !letter.is_control()).collect();
        format!(
            "{HEADER}\nname={name}\ncharacter={character}\nmuted={muted}\nflat={flat}\ntop-view={top_view}\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frozen_sample_of_version_1_is_read_and_written() {
        let sample = include_str!("samples/settings-v1.txt");
        let name = "João = 李明".to_owned();
        let settings = Settings { name, character: "duck".into(), muted: true, flat: false, top_view: true };
        assert_eq!(Settings::read(sample), settings);
        assert_eq!(settings.write(), sample);
    }

    #[test]
    fn unknown_keys_are_skipped_and_unknown_versions_give_the_defaults() {
        assert!(Settings::read("ggboard-settings 1\nvolume=3\nnonsense\nflat=true").flat);
        assert_eq!(Settings::read("ggboard-settings 2\nflat=true"), Settings::default());
    }

    #[test]
    fn a_name_cannot_set_another_key() {
        let settings = Settings { name: "Ana\nmuted=true".into(), ..Settings::default() };
        assert_eq!(settings.write().lines().filter(|line| line.starts_with("muted")).count(), 1);
    }
}
