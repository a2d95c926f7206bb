use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};

/// How a file stores its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16 {
        big_endian: bool,
        bom: bool,
    },
    Cp949,
}

pub(crate) struct Decoded {
    pub text: String,
    pub encoding: Encoding,
}

/// Decodes a file. Bytes that fit no encoding become U+FFFD, so whoever writes the file back
/// must first check that [`Encoding::encode`] restores it.
pub(crate) fn decode(bytes: &[u8]) -> Decoded {
    let encoding = detect(bytes);
    let decoder = match encoding {
        Encoding::Utf8 | Encoding::Utf8WithBom => UTF_8,
        Encoding::Utf16 { big_endian: true, .. } => UTF_16BE,
        Encoding::Utf16 { big_endian: false, .. } => UTF_16LE,
        Encoding::Cp949 => EUC_KR,
    };
    Decoded { text: decoder.decode_with_bom_removal(bytes).0.into_owned(), encoding }
}

impl Encoding {
    /// The bytes of `text`, or `None` if this encoding lacks one of its characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Encoding::Utf8 => Some(text.into()),
            Encoding::Utf8WithBom => Some(format!("\u{FEFF}{text}").into()),
            Encoding::Utf16 { big_endian, bom } => {
                let to_bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                let units = bom.then_some(0xFEFF).into_iter().chain(text.encode_utf16());
                Some(units.flat_map(to_bytes).collect())
            }
            Encoding::Cp949 => {
                let (bytes, _, lossy) = EUC_KR.encode(text);
                (!lossy).then(|| bytes.into_owned())
            }
        }
    }

    /// The name of an encoding in which even plain digits are not plain ASCII bytes.
    pub fn name_if_not_ascii(self) -> Option<&'static str> {
        match self {
            Encoding::Utf8 | Encoding::Cp949 => None,
            Encoding::Utf8WithBom => Some("UTF-8 (BOM)"),
            Encoding::Utf16 { .. } => Some("UTF-16"),
        }
    }
}

fn detect(bytes: &[u8]) -> Encoding {
    let utf16 = |big_endian, bom| Encoding::Utf16 { big_endian, bom };
    match bytes {
        [0xEF, 0xBB, 0xBF, ..] => Encoding::Utf8WithBom,
        [0xFF, 0xFE, ..] => utf16(false, true),
        [0xFE, 0xFF, ..] => utf16(true, true),
        _ if every_other_byte_is_zero(bytes, 1) => utf16(false, false),
        _ if every_other_byte_is_zero(bytes, 0) => utf16(true, false),
        _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
        _ if EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some() => {
            Encoding::Cp949
        }
        _ => Encoding::Utf8,
    }
}

/// UTF-16 text that is mostly digits has a zero in one half of most pairs.
fn every_other_byte_is_zero(bytes: &[u8], half: usize) -> bool {
    let sample = &bytes[..bytes.len().min(1024)];
    sample.contains(&0)
        && sample.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_is_recognised_and_restored() {
        let text = "반례 똠\r\n2\r\n9 1\r\n0 0\r\n";
        let utf16 = [(false, false), (false, true), (true, false), (true, true)]
            .map(|(big_endian, bom)| Encoding::Utf16 { big_endian, bom });
        for encoding in
            [Encoding::Utf8, Encoding::Utf8WithBom, Encoding::Cp949].iter().chain(&utf16)
        {
            let decoded = decode(&encoding.encode(text).unwrap());
            assert_eq!((decoded.text.as_str(), decoded.encoding), (text, *encoding));
        }
    }
}
