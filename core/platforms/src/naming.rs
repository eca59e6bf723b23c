//! What the path of a file says about the student who sent it.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub id: String,
    pub name: String,
    /// The start of the path, which all of this student's files share.
    pub stem: String,
    /// Whether a teacher might name a file so too, as in `cs_101_2026_responses.xlsx`.
    pub may_be_chance: bool,
}

/// None unless the path is in the form that Moodle or Canvas gives it.
pub fn owner(path: &str) -> Option<Owner> {
    moodle(path).or_else(|| canvas(path))
}

/// `Name_731_assignsubmission_file/FILE`. A group may have no number.
fn moodle(path: &str) -> Option<Owner> {
    let (stem, _) = path.split_once("_assignsubmission_")?;
    let own = file_name(stem);
    let (name, id) = own.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((own, ""));
    Some(Owner { id: id.to_owned(), name: name.to_owned(), stem: stem.to_owned(), may_be_chance: false })
}

/// `name_[LATE_]731_` or `[LATE_]anon_CODE_`, and then `FILEID_FILE`, `text.html` or `link.html`.
fn canvas(path: &str) -> Option<Owner> {
    let own = file_name(path);
    let words: Vec<_> = own.split('_').collect();
    let is_followed_by_work = |at: usize| match &words[at + 1..] {
        ["text.html" | "link.html"] => true,
        [file, _, ..] => is_number(file) && !is_year_and_month(words[at], file),
        _ => false,
    };
    let is_anonymous = |at: usize| matches!(words[..at], ["anon"] | ["LATE", "anon"]);
    let at =
        (1..words.len()).find(|&at| (is_number(words[at]) || is_anonymous(at)) && is_followed_by_work(at))?;
    let stem = format!("{}{}", &path[..path.len() - own.len()], words[..=at].join("_"));
    if is_anonymous(at) {
        return Some(Owner {
            id: String::new(),
            name: format!("anon_{}", words[at]),
            stem,
            may_be_chance: false,
        });
    }
    let name = words[..at].strip_suffix(&["LATE"]).unwrap_or(&words[..at]).join("_");
    let is_canvas_name = !name.contains(|letter: char| letter.is_uppercase() || " -.".contains(letter));
    is_canvas_name.then(|| Owner { id: words[at].to_owned(), name, stem, may_be_chance: true })
}

/// As in a teacher's own `links_2026_10_05.txt`.
fn is_year_and_month(year: &str, month: &str) -> bool {
    year.len() == 4 && year.starts_with("20") && month.parse::<u8>().is_ok_and(|month| month <= 31)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// What macOS and Windows add to folders.
pub fn is_clutter(path: &str) -> bool {
    let name = file_name(path);
    path.contains("__MACOSX/")
        || name.starts_with("._")
        || [".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}
