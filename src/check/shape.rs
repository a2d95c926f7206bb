//! Words the faults in a case's shape, and checks the numbers of its head.

use super::Sheet;
use super::rules::{MISSING_SIZES, OUT_OF_RANGE, ROW_COUNT, ROW_LENGTH, SIZE_MISMATCH};
use crate::model::{Arg, Diagnostic, Fix, messages};
use crate::puzzles::{Checker, Form, NOT_A_NUMBER};
use crate::read::{Fault, Layout, Line, rows_of};
use crate::text::{Span, line_ending};

/// Reports exactly one problem for each fault, and one for each other wrong number in the head.
pub(super) fn report(sheet: Sheet, form: &Form, checker: &mut Checker) {
    let Sheet { text, found, lines } = sheet;
    let (layout, faults) = (&found.layout, found.faults.as_slice());
    if !faults.contains(&Fault::HeadWidth) {
        check_head(form, faults, checker);
    }
    if !faults.is_empty() {
        let case = BrokenCase { text, form, layout, rows: rows_of(lines).collect() };
        faults.iter().filter_map(|&fault| case.describe(fault)).for_each(|it| checker.report(it));
    }
}

fn check_head(form: &Form, faults: &[Fault], checker: &mut Checker) {
    for (index, (token, parameter)) in form.head().iter().zip(form.shape.head).enumerate() {
        let (name, least, most) = (parameter.name, parameter.least, (parameter.most)(form.sizes));
        let allowed = |value| (least..=most).contains(&value);
        let of_body = faults.contains(&Fault::Size(index)).then(|| form.sizes[index] as i64);
        let problem = match (token.value.filter(|&value| allowed(value)), of_body) {
            (Some(_), None) => continue,
            (Some(value), Some(actual)) if allowed(actual) => {
                SIZE_MISMATCH.at(token.span, size_mismatch(name, value, actual))
            }
            (Some(value), Some(actual)) => {
                SIZE_MISMATCH.at(token.span, body_out_of_range(name, value, actual, least, most))
            }
            (None, _) => checker.invalid(
                token,
                &OUT_OF_RANGE,
                |it| of_body.is_none() && allowed(it),
                |found| out_of_range(found, name, (parameter.meaning)(), least, most),
            ),
        };
        let fix = of_body.filter(|&actual| allowed(actual));
        checker.report(
            problem.with_fixes(fix.map(|it| Fix::guess(set_size(name, it), token.span, it))),
        );
    }
}

struct BrokenCase<'a> {
    text: &'a str,
    form: &'a Form,
    layout: &'a Layout,
    rows: Vec<&'a Line>,
}

impl BrokenCase<'_> {
    /// `None` for a fault that is reported with the head.
    fn describe(&self, fault: Fault) -> Option<Diagnostic> {
        let (shape, sizes) = (self.form.shape, self.layout.sizes);
        let names = || Arg::list(shape.head.iter().map(|parameter| parameter.name), " ");
        let name = |section: usize| (shape.sections[section].name)();
        let width = |section: usize| shape.sections[section].width.of(sizes);
        let found = |row: usize| self.rows[row].width();
        Some(match fault {
            Fault::Size(_) => return None,
            Fault::NoHead => {
                MISSING_SIZES.at(self.ink(0), no_head(names())).with_fixes(self.add_head())
            }
            Fault::HeadWidth => {
                let wanted = shape.head.len();
                ROW_LENGTH.at(self.misfit(0, wanted), head_width(found(0), wanted, names()))
            }
            Fault::OneBreak { row, width } => self.one_break(row, width),
            Fault::Width { section, row } => {
                let message = match found(row).checked_sub(width(section)) {
                    Some(extra) => long_row(found(row), name(section), width(section), extra),
                    None => short_row(
                        found(row),
                        name(section),
                        width(section),
                        width(section) - found(row),
                    ),
                };
                ROW_LENGTH.at(self.misfit(row, width(section)), message)
            }
            Fault::AllWidths { section, row } => {
                ROW_LENGTH.at(self.ink(row), all_widths(name(section), found(row), width(section)))
            }
            Fault::LineBreaks { section, row } => {
                ROW_LENGTH.at(self.ink(row), line_breaks(name(section), width(section)))
            }
            Fault::Intruder { section, row } => {
                ROW_COUNT.at(self.ink(row), intruder(name(section)))
            }
            Fault::RowCount { section } => self.row_count(section),
            Fault::LineLength => {
                ROW_LENGTH.at(self.ink(0), line_length(found(0), shape.numbers(sizes)))
            }
            Fault::Words => {
                let word = self.first_word(0)?;
                NOT_A_NUMBER.at(word, word_in_line(Arg::excerpt(word.of(self.text))))
            }
        })
    }

    fn one_break(&self, row: usize, wanted: usize) -> Diagnostic {
        let found = self.rows[row].width();
        let (message, title, separator) = match found > wanted {
            true => (lines_joined(wanted), break_line(), line_ending(self.text)),
            false => (line_split(wanted), join_lines(), " "),
        };
        let tokens = self.rows[row..].iter().flat_map(|line| line.tokens(self.text));
        let mut at_the_break = tokens.map(|it| it.span).skip(found.min(wanted) - 1);
        let gap = at_the_break.next().zip(at_the_break.next());
        let gap = gap.map(|(before, after)| Span::new(before.end(), after.start()));
        // A comment between the two lines must not be lost.
        let blank = gap.filter(|gap| gap.of(self.text).trim().is_empty());
        let fix = blank.map(|gap| Fix::guess(title, gap, separator));
        ROW_LENGTH.at(self.misfit(row, wanted), message).with_fixes(fix)
    }

    fn row_count(&self, section: usize) -> Diagnostic {
        let described = &self.form.shape.sections[section];
        let (found, wanted) =
            (self.layout.row_counts[section], described.rows.of(self.layout.sizes));
        let (name, width) = ((described.name)(), described.width.of(self.layout.sizes));
        let last = self.layout.first_row(section + 1).saturating_sub(1);
        if found > wanted {
            let extra = self.ink(last + 1 - (found - wanted)).join(self.ink(last));
            ROW_COUNT.at(extra, too_many_rows(name, found, wanted, found - wanted))
        } else if found == 0 {
            ROW_COUNT.at(self.ink(last), no_rows(name, wanted, width))
        } else {
            ROW_COUNT.at(self.ink(last), too_few_rows(name, found, wanted, wanted - found, width))
        }
    }

    /// Only a head of nothing but sizes can be worked out from the body.
    fn add_head(&self) -> Option<Fix> {
        let shape = self.form.shape;
        let sizes = self.layout.sizes[..shape.size_count].iter().map(usize::to_string);
        let head = sizes.collect::<Vec<_>>().join(" ");
        let at = Span::at(self.rows[0].content.start());
        let line = format!("{head}{}", line_ending(self.text));
        (shape.head.len() == shape.size_count).then(|| Fix::guess(add_line(head), at, line))
    }

    fn ink(&self, row: usize) -> Span {
        self.rows[row].ink(self.text)
    }

    fn first_word(&self, row: usize) -> Option<Span> {
        self.rows[row].tokens(self.text).find(|it| it.value.is_none()).map(|it| it.span)
    }

    /// The tokens to blame: in a long row a word, or else the surplus; a short row as a whole.
    fn misfit(&self, row: usize, wanted: usize) -> Span {
        let surplus = self.rows[row].tokens(self.text).skip(wanted).map(|it| it.span);
        match surplus.reduce(Span::join) {
            Some(surplus) => self.first_word(row).unwrap_or(surplus),
            None => self.ink(row),
        }
    }
}

messages! {
    out_of_range(found, name, meaning, least, most) =>
        "{name} cannot be {found}: it is {meaning}, so use {least}–{most}",
        "{name}({meaning})에 {found:은/는} 올 수 없습니다. {least}–{most} 사이로 적으세요";
    size_mismatch(name, declared, actual) =>
        "{name} is {declared}, but the rows below fit {name} = {actual}: change one or the other",
        "{name:이/가} {declared}인데 아래 줄들은 {name} = {actual}에 맞습니다. 둘 중 하나를 고치세요";
    body_out_of_range(name, declared, actual, least, most) =>
        "{name} is {declared}, but the rows below fit {name} = {actual}, which is outside \
         {least}–{most}: change the rows",
        "{name:이/가} {declared}인데 아래 줄들은 {name} = {actual}에 맞고, 이는 {least}–{most} 범위 \
         밖입니다. 아래 줄들을 고치세요";
    set_size(name, size) => "Set {name} to {size}", "{name:을/를} {size:으로/로} 바꾸기";
    no_head(names) =>
        "the first line of this case is missing: put a line with {names} above this row",
        "케이스의 첫 줄이 없습니다. 이 줄 위에 {names} 줄을 넣으세요";
    add_line(line) => "Add the line '{line}'", "'{line}' 줄 넣기";
    head_width(found, wanted, names) =>
        "the first line has {found:item/items}, but needs {wanted}: it holds {names}, and nothing else",
        "첫 줄에 항목이 {found}개 있지만 {wanted}개여야 합니다. {names}만 적으세요";
    lines_joined(wanted) =>
        "two lines are joined here: start a new one after {wanted:number/numbers}",
        "두 줄이 하나로 붙어 있습니다. 수 {wanted}개 다음에서 줄을 바꾸세요";
    line_split(wanted) =>
        "this line is split in two: put its {wanted} numbers on one line",
        "한 줄이 둘로 나뉘었습니다. 수 {wanted}개를 한 줄에 적으세요";
    break_line() => "Start a new line here", "여기서 줄 바꾸기";
    join_lines() => "Join the two lines", "두 줄 합치기";
    short_row(found, section, wanted, missing) =>
        "this row has {found:number/numbers}, but {section} needs {wanted} in each: add {missing:number/numbers}",
        "이 줄에는 수가 {found}개 있지만 {section}에는 한 줄에 {wanted}개가 필요합니다. {missing}개를 더 적으세요";
    long_row(found, section, wanted, extra) =>
        "this row has {found} items, but {section} needs {wanted} in each: remove {extra:item/items}",
        "이 줄에는 항목이 {found}개 있지만 {section}에는 한 줄에 {wanted}개가 필요합니다. {extra}개를 지우세요";
    all_widths(section, found, wanted) =>
        "every row of {section} has {found} numbers: give each {wanted}",
        "{section}의 모든 줄에 수가 {found}개씩 있습니다. {wanted}개씩 적으세요";
    line_breaks(section, wanted) =>
        "rows of {section} are joined or split here: put {wanted} numbers on each line",
        "여기서 {section}의 줄이 합쳐지거나 나뉘었습니다. 한 줄에 {wanted}개씩 적으세요";
    intruder(section) =>
        "this line is no row of {section}, which is whole without it: remove it",
        "이 줄이 없어야 {section:이/가} 맞습니다. 이 줄을 지우세요";
    too_many_rows(section, found, wanted, extra) =>
        "{section} has {found} rows, but needs {wanted}: remove {extra:row/rows}",
        "{section:이/가} {found}줄이지만 {wanted}줄이어야 합니다. {extra}줄을 지우세요";
    too_few_rows(section, found, wanted, missing, width) =>
        "{section} has {found:row/rows}, but needs {wanted}: add {missing:row/rows} of {width} numbers",
        "{section:이/가} {found}줄이지만 {wanted}줄이어야 합니다. 수가 {width}개인 줄을 {missing}줄 더 적으세요";
    no_rows(section, wanted, width) =>
        "{section} should follow this line: add {wanted:row/rows} of {width} numbers",
        "이 줄 다음에 {section:이/가} 와야 합니다. 수가 {width}개인 줄을 {wanted}줄 적으세요";
    line_length(found, wanted) =>
        "this case on one line has {found} numbers, but needs {wanted}: put each row on a line of \
         its own to see where",
        "한 줄로 적은 이 케이스에는 수가 {found}개 있지만 {wanted}개여야 합니다. 줄을 나눠 적으면 틀린 \
         곳이 보입니다";
    word_in_line(word) =>
        "'{word}' is not a number, and the case on this line is whole without it: remove it",
        "수가 아닌 '{word}'만 빼면 이 줄은 온전한 케이스입니다. 지우세요";
}
