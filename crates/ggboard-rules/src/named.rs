//! Enums whose variants the board file calls by name.

/// One of a few things that the file calls by name, in any letter case.
pub trait Named: Copy + 'static {
    /// In the order of their declaration.
    const ALL: &'static [Self];

    /// As the file spells it.
    fn name(self) -> &'static str;

    /// The first version of the file that has it.
    fn version(self) -> u32;
}

/// Gives each variant of an enum its name, so that neither the match nor the list can miss one. A name that came after
/// version 1 says `since` which.
macro_rules! names {
    ($type:ident { $($variant:ident: $name:literal $(since $version:literal)?),* $(,)? }) => {
        impl $crate::named::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }

            fn version(self) -> u32 {
                match self {
                    $(Self::$variant => [$($version,)? 1][0]),*
                }
            }
        }
    };
}
pub(crate) use names;
