//! Iterates over an array or an object without building a tree, which would take many times its
//! size.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

/// Calls `on_member` with the key and the value of each member of `container`, in order. An array's
/// keys are empty.
pub fn for_each_member<'a>(container: &'a RawValue, on_member: impl FnMut(&str, &'a RawValue)) {
    let mut parser = Deserializer::from_str(container.get());
    parser
        .deserialize_any(MemberVisitor(on_member))
        .expect("`container` has already been validated as an array or an object");
}

/// Returns the key without its quotes and with its escapes decoded. If an escape is a lone
/// surrogate, which a `String` cannot contain, returns the key as it was written.
fn decode_key(key: &RawValue) -> Cow<'_, str> {
    let text = key.get();
    if text.contains('\\')
        && let Ok(decoded) = serde_json::from_str::<String>(text)
    {
        return decoded.into();
    }
    text.trim_matches('"').into()
}

/// Adapts a callback to the visitor pattern. serde calls the method for the type of value that it
/// finds.
struct MemberVisitor<F>(F);

impl<'a, F: FnMut(&str, &'a RawValue)> Visitor<'a> for MemberVisitor<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            (self.0)("", item);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some((key, value)) = fields.next_entry::<&RawValue, _>()? {
            (self.0)(&decode_key(key), value);
        }
        Ok(())
    }
}
