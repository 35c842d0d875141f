//! Converts our Markdown to HTML and to TeX, for judges that take nothing else.

use std::io::Write;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use tabwriter::TabWriter;

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES)
}

/// A table in Markdown, whose columns line up in a terminal too. The first row has the headings.
pub(crate) fn table(mut rows: Vec<Vec<String>>) -> String {
    rows.insert(1, vec![":-:".to_owned(); rows[0].len()]);
    let mut table = TabWriter::new(Vec::new()).padding(1);
    for row in rows {
        let cells: String = row.iter().map(|cell| format!("| {}\t", cell.trim())).collect();
        writeln!(table, "{cells}|").expect("a vector accepts every write");
    }
    String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into_owned()
}

/// Our formulas are simple enough to be plain text.
pub(crate) fn plain_formula(formula: &str) -> String {
    formula.replace(r"\le", "≤").replace(r"\times", "×")
}

/// HTML that needs no script.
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
    let (mut tex, mut in_image) = (String::new(), false);
    for event in parse(markdown) {
        let piece = match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                in_image = true;
                format!(
                    "\\begin{{center}}\\includegraphics[width=0.35\\textwidth]{{{dest_url}}}\\end{{center}}"
                )
            }
            Event::End(TagEnd::Image) => {
                in_image = false;
                continue;
            }
            Event::Start(Tag::Table(columns)) => {
                format!(
                    "\\begin{{center}}\\begin{{tabular}}{{|{}}}\\hline\n",
                    "c|".repeat(columns.len())
                )
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                tex.truncate(tex.len() - " & ".len());
                " \\\\ \\hline\n".to_owned()
            }
            Event::Text(text) if !in_image => escape_tex(&text),
            Event::Code(code) => format!("\\texttt{{{}}}", escape_tex(&code)),
            Event::InlineMath(formula) => format!("${formula}$"),
            event => match event {
                Event::Start(Tag::Heading { .. }) => "\\section*{",
                Event::Start(Tag::Emphasis) => "\\emph{",
                Event::Start(Tag::Strong) => "\\textbf{",
                Event::Start(Tag::List(_)) => "\\begin{itemize}\n",
                Event::Start(Tag::Item) => "\\item ",
                Event::End(TagEnd::Heading(_)) => "}\n\n",
                Event::End(TagEnd::Emphasis | TagEnd::Strong) => "}",
                Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n",
                Event::End(TagEnd::TableCell) => " & ",
                Event::End(TagEnd::Table) => "\\end{tabular}\\end{center}\n\n",
                Event::End(TagEnd::Paragraph) => "\n\n",
                Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
                _ => "",
            }
            .to_owned(),
        };
        tex += &piece;
    }
    tex
}

pub(crate) fn escape_tex(text: &str) -> String {
    let escape = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '~' | '^' | '\\' => format!("\\symbol{{{}}}", u32::from(character)),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
