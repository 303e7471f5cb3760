//! Reading and writing single values of a board's JSON, leaving all the others as they were.

use serde_json::{Map, Value};

pub(crate) type Fields = Map<String, Value>;

/// Which of a die's faces are meant; the face 1 is at index 0.
pub type Faces = [bool; 6];

/// A name or a message as the form shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words<'a>(pub(crate) Option<&'a Value>);

impl<'a> Words<'a> {
    /// Whether there is one text a language, rather than one for all.
    pub fn is_translated(self) -> bool {
        self.0.is_some_and(Value::is_object)
    }

    /// The text written for exactly this language, or with `None` the one for all.
    pub fn written(self, language: Option<&str>) -> &'a str {
        let text = match language {
            Some(language) => self.0.and_then(|texts| texts.get(language)),
            None => self.0,
        };
        text.and_then(Value::as_str).unwrap_or_default()
    }

    /// The text to show to a reader of this language, which may be in another.
    pub fn shown(self, language: &str) -> &'a str {
        let any = || self.0?.as_object()?.values().find_map(Value::as_str);
        [self.written(Some(language)), self.written(None)]
            .into_iter()
            .find(|text| !text.is_empty())
            .or_else(any)
            .unwrap_or_default()
    }
}

/// Sets a key where it stands, or removes it without disturbing the order of the others.
pub(crate) fn set(fields: &mut Fields, key: &str, value: Option<Value>) {
    match value {
        Some(value) => fields.insert(key.to_owned(), value),
        None => fields.shift_remove(key),
    };
}

/// The object under `key`, or an empty one if something else is there.
pub(crate) fn object(fields: &Fields, key: &str) -> Fields {
    fields.get(key).and_then(Value::as_object).cloned().unwrap_or_default()
}

/// Writes one language's text, or with `None` the text for all. An empty text is no text.
pub(crate) fn write_words(fields: &mut Fields, key: &str, language: Option<&str>, text: &str) {
    let mut value = (!text.is_empty()).then(|| Value::from(text));
    if let Some(language) = language {
        let mut texts = object(fields, key);
        set(&mut texts, language, value);
        value = (!texts.is_empty()).then(|| texts.into());
    }
    set(fields, key, value);
}

pub(crate) fn whole(value: &Value) -> Option<u32> {
    let number = value.as_f64()?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

/// A length or a coordinate to a millionth of a pixel, which hides the noise of adding fractions.
pub(crate) fn pixels(value: f64) -> Value {
    let value = (value * 1e6).round() / 1e6;
    if value as i64 as f64 == value { (value as i64).into() } else { value.into() }
}

pub(crate) fn list(value: Option<&Value>) -> &[Value] {
    value.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

pub(crate) fn read_faces(value: Option<&Value>) -> Faces {
    [1, 2, 3, 4, 5, 6].map(|face| list(value).iter().any(|listed| whole(listed) == Some(face)))
}

pub(crate) fn write_faces(faces: Faces) -> Value {
    (1..).zip(faces).filter_map(|(face, meant): (u32, _)| meant.then_some(face)).collect()
}
