use std::borrow::Cow;

/// UTF-8, or UTF-16 with its byte order mark. What is neither leaves replacement characters, which the readers
/// report.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
