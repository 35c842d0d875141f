//! Converts our Markdown to HTML and to TeX, for judges that take nothing else.

use std::io::Write;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use tabwriter::TabWriter;

/// What TeX has between two cells of a table.
const CELL_END: &str = " & ";

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES)
}

/// A table in Markdown, whose columns line up in a terminal too. The first row has the headings.
pub(crate) fn table(mut rows: Vec<Vec<String>>) -> String {
    // Below the headings, `:-:` centres a column.
    let centred_columns = vec![":-:".to_owned(); rows[0].len()];
    rows.insert(1, centred_columns);
    let mut table = TabWriter::new(Vec::new()).padding(1);
    for row in rows {
        let cells: String = row.iter().map(|cell| format!("| {}\t", cell.trim())).collect();
        writeln!(table, "{cells}|").expect("a vector accepts every write");
    }
    String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into_owned()
}

/// A formula as plain text. Ours are so simple that only two commands must be replaced.
pub(crate) fn plain_formula(formula: &str) -> String {
    formula.replace(r"\le", "≤").replace(r"\times", "×")
}

/// The HTML for `markdown`. Its formulas become plain text, so it needs no script.
pub(crate) fn to_html(markdown: &str) -> String {
    let events = parse(markdown).map(|event| match event {
        Event::InlineMath(formula) => Event::Text(plain_formula(&formula).into()),
        event => event,
    });
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}

/// The TeX for paragraphs, headings, lists, tables, code, formulas and pictures.
pub(crate) fn to_tex(markdown: &str) -> String {
    let mut tex = String::new();
    let mut is_in_image = false;
    for event in parse(markdown) {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                is_in_image = true;
                tex += "\\begin{center}\\includegraphics[width=0.35\\textwidth]";
                tex += &format!("{{{dest_url}}}\\end{{center}}");
            }
            Event::End(TagEnd::Image) => is_in_image = false,
            Event::Start(Tag::Table(columns)) => {
                tex += "\\begin{center}\\begin{tabular}";
                // For two columns, this is `{|c|c|}`.
                tex += &format!("{{|{}}}\\hline\n", "c|".repeat(columns.len()));
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                // Every cell has added a separator, but TeX wants none after the last of a row.
                tex.truncate(tex.len() - CELL_END.len());
                tex += " \\\\ \\hline\n";
            }
            // The text inside an image is its description, which is not printed.
            Event::Text(text) if !is_in_image => tex += &escape_tex(&text),
            Event::Code(code) => tex += &format!("\\texttt{{{}}}", escape_tex(&code)),
            Event::InlineMath(formula) => tex += &format!("${formula}$"),
            other => tex += fixed_tex(&other),
        }
    }
    tex
}

/// The TeX for an event that has no text of its own.
fn fixed_tex(event: &Event) -> &'static str {
    match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::Start(Tag::Emphasis) => "\\emph{",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::Start(Tag::List(_)) => "\\begin{itemize}\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::End(TagEnd::Emphasis | TagEnd::Strong) => "}",
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n",
        Event::End(TagEnd::TableCell) => CELL_END,
        Event::End(TagEnd::Table) => "\\end{tabular}\\end{center}\n\n",
        Event::End(TagEnd::Paragraph) => "\n\n",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        _ => "",
    }
}

pub(crate) fn escape_tex(text: &str) -> String {
    let mut tex = String::new();
    for character in text.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => tex.extend(['\\', character]),
            '~' | '^' | '\\' => tex += &format!("\\symbol{{{}}}", u32::from(character)),
            _ => tex.push(character),
        }
    }
    tex
}
