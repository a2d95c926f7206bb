use std::fmt;
use std::str::FromStr;

/// What a step is called wherever a person reads or types it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepName {
    /// `2`: that meal or second. 0 is the start.
    Number(usize),
    /// `2.7`: the move of fish 7 after meal 2.
    FishMove {
        after: usize,
        fish: u16,
    },
    /// `2+`: when all fish have moved after meal 2.
    FishMoved {
        after: usize,
    },
    End,
}

impl fmt::Display for StepName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            StepName::Number(number) => write!(out, "{number}"),
            StepName::FishMove { after, fish } => write!(out, "{after}.{fish}"),
            StepName::FishMoved { after } => write!(out, "{after}+"),
            StepName::End => write!(out, "end"),
        }
    }
}

impl FromStr for StepName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<StepName, Self::Err> {
        let parse = || {
            if text.eq_ignore_ascii_case("end") || text == "끝" {
                Some(StepName::End)
            } else if let Some((after, fish)) = text.split_once('.') {
                Some(StepName::FishMove { after: after.parse().ok()?, fish: fish.parse().ok()? })
            } else if let Some(after) = text.strip_suffix('+') {
                Some(StepName::FishMoved { after: after.parse().ok()? })
            } else {
                Some(StepName::Number(text.parse().ok()?))
            }
        };
        parse().ok_or("a step is written like 2, 2.7, 2+ or end")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_it_is_written() {
        for text in ["0", "1000", "2.1", "2.10", "2+", "end"] {
            assert_eq!(text.parse::<StepName>().unwrap().to_string(), text);
        }
        assert!(
            ["", "-1", "2.", ".7", "+", "2.7+"].iter().all(|it| it.parse::<StepName>().is_err())
        );
    }
}
