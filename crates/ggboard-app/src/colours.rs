//! The players' colours, for the pages and the scene alike. Side `n` of a board has colour `n`.

/// Red, blue, green, yellow, violet, orange, teal and pink, each with whether text on it must be dark.
const COLOURS: [([u8; 3], bool); 8] = [
    ([214, 45, 45], false),
    ([36, 104, 224], false),
    ([30, 132, 58], false),
    ([250, 204, 21], true),
    ([134, 66, 214], false),
    ([251, 140, 30], true),
    ([45, 205, 205], true),
    ([248, 140, 196], true),
];

/// Red, green and blue.
pub fn rgb(colour: u8) -> [u8; 3] {
    COLOURS[usize::from(colour) % COLOURS.len()].0
}

/// The CSS variables that give an element a player's colour.
pub fn css(colour: u8) -> String {
    let ([red, green, blue], light) = COLOURS[usize::from(colour) % COLOURS.len()];
    format!("--seat:rgb({red} {green} {blue});--on-seat:{};", if light { "#000" } else { "#fff" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_have_the_contrast_that_wcag_asks_for_on_every_colour() {
        for (colour, light) in COLOURS {
            let [red, green, blue] =
                colour.map(|value| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
            assert!(if light { luminance / 0.05 } else { 1.05 / luminance } >= 4.5, "{colour:?}");
        }
    }
}
