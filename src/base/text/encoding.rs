use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};

/// How a file stores its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16 {
        big_endian: bool,
    },
    Cp949,
    /// It has NUL bytes, as UTF-16 with no byte order mark does. Without them its ASCII is read.
    WithNul,
}

pub(crate) struct Decoded {
    pub text: String,
    pub encoding: Encoding,
}

/// Decodes a file. Bytes that fit no encoding become U+FFFD, so whoever writes the file back
/// must first check that [`Encoding::encode`] restores it.
pub(crate) fn decode(bytes: &[u8]) -> Decoded {
    let (text, used, _) = match guess(bytes).decode(bytes) {
        korean @ (_, used, false) if used == EUC_KR => korean,
        // One damaged byte must not garble the rest of a UTF-8 file.
        _ => UTF_8.decode(bytes),
    };
    let encoding = match used {
        _ if used == UTF_16LE || used == UTF_16BE => {
            Encoding::Utf16 { big_endian: used == UTF_16BE }
        }
        _ if text.contains('\0') => Encoding::WithNul,
        _ if used == EUC_KR => Encoding::Cp949,
        _ if encoding_rs::Encoding::for_bom(bytes).is_some() => Encoding::Utf8WithBom,
        _ => Encoding::Utf8,
    };
    let text = if encoding == Encoding::WithNul { text.replace('\0', "") } else { text.into() };
    Decoded { text, encoding }
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and lines of ASCII tell it nothing.
    let past_ascii = &bytes[encoding_rs::Encoding::ascii_valid_up_to(bytes)..];
    for line in past_ascii.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

impl Encoding {
    /// The bytes of `text`, or `None` if it cannot be written in this encoding.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Encoding::Utf8 => Some(text.into()),
            Encoding::Utf8WithBom => Some(format!("\u{FEFF}{text}").into()),
            Encoding::Utf16 { big_endian } => {
                let to_bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                Some(format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect())
            }
            Encoding::Cp949 => {
                let (bytes, _, lossy) = EUC_KR.encode(text);
                (!lossy).then(|| bytes.into_owned())
            }
            Encoding::WithNul => None,
        }
    }

    /// The name of an encoding in which even plain digits are not plain ASCII bytes.
    pub fn name_if_not_ascii(self) -> Option<&'static str> {
        match self {
            Encoding::Utf8 | Encoding::Cp949 => None,
            Encoding::Utf8WithBom => Some("UTF-8 (BOM)"),
            Encoding::Utf16 { .. } | Encoding::WithNul => Some("UTF-16"),
        }
    }
}

/// Whether a decoded file was no text, as a compiled program is: over a tenth of its start is not.
pub(crate) fn is_binary(text: &str) -> bool {
    const SAMPLED_CHARACTERS: usize = 4096;
    let sample = text.chars().take(SAMPLED_CHARACTERS);
    let is_no_text = |it: &char| *it == '\u{FFFD}' || (it.is_control() && !it.is_whitespace());
    sample.clone().filter(is_no_text).count() * 10 > sample.count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_is_recognised_and_restored() {
        let utf16 = [false, true].map(|big_endian| Encoding::Utf16 { big_endian });
        let encodings = [Encoding::Utf8, Encoding::Utf8WithBom, Encoding::Cp949];
        for text in ["반례 똠\r\n2\r\n9 1\r\n0 0\r\n", "2\n9 1\n0 0\n답 1", "2\n９\u{3000}1\n0 0"]
        {
            for encoding in encodings.into_iter().chain(utf16) {
                let decoded = decode(&encoding.encode(text).unwrap());
                assert_eq!((decoded.text.as_str(), decoded.encoding), (text, encoding));
            }
        }
    }

    #[test]
    fn utf16_with_no_mark_keeps_its_digits_and_lines() {
        let text = "2\r\n9 1\r\n0 0\r\n";
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let decoded = decode(&text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>());
            assert_eq!((decoded.text.as_str(), decoded.encoding), (text, Encoding::WithNul));
        }
    }

    #[test]
    fn a_damaged_byte_spoils_only_itself() {
        for text in ["9\u{a0}1\n", "답: 8\n"] {
            assert_eq!(
                decode(&[text.as_bytes(), b"\xff"].concat()).text,
                format!("{text}\u{FFFD}")
            );
        }
    }
}
