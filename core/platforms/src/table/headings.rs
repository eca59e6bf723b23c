//! What a column holds, by its heading: in lower case, with single spaces between its words and no hyphens.

pub const FIRST_NAME: [&str; 4] = ["first name", "firstname", "given name", "vorname"];
pub const LAST_NAME: [&str; 5] = ["last name", "lastname", "family name", "surname", "nachname"];
pub const ID: [&str; 5] = ["id", "identifier", "student id", "user id", "participant"];
/// Of a form, in which `ID` only numbers the answers.
pub const TIME: [&str; 3] = ["timestamp", "start time", "completion time"];

const NAME: [&str; 9] =
    ["name", "full name", "your name", "student", "student name", "nom", "nombre", "nome", "naam"];
const MAIL: [&str; 5] = ["mail", "email", "email address", "emailadresse", "username"];
const LINK: [&str; 5] = ["link", "links", "url", "handin", "online text"];

/// Whether it is a sure sign of a header.
pub fn is_known(heading: &str) -> bool {
    [&FIRST_NAME[..], &LAST_NAME, &ID, &TIME, &NAME, &MAIL, &LINK].iter().any(|all| all.contains(&heading))
}

/// Microsoft Forms numbers a heading that recurs, as in `Name2`.
pub fn is_name(heading: &str) -> bool {
    const LONGEST: usize = 5;
    let heading = heading.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let words: Vec<_> = heading.split(' ').collect();
    let has_name = words.iter().any(|word| NAME.contains(word) && *word != "student");
    heading == "student"
        || (has_name && !is_of_another(heading) && !words.contains(&"user") && words.len() <= LONGEST)
}

pub fn is_mail(heading: &str) -> bool {
    MAIL.contains(&heading)
        || (heading.split(' ').any(|word| word.starts_with("email")) && !is_of_another(heading))
}

/// Whether a name or an address under it is not the student's own.
pub fn is_of_another(heading: &str) -> bool {
    const OTHERS: [&str; 9] =
        ["file", "group", "team", "partner", "tutor", "teacher", "course", "lesson", "assignment"];
    heading.split(' ').any(|word| OTHERS.contains(&word))
}

/// In most European languages.
pub fn is_group(heading: &str) -> bool {
    ["group", "grup", "groep", "груп", "skupin", "ryhm", "csoport"]
        .iter()
        .any(|start| heading.starts_with(start))
        && !heading.contains(' ')
}

/// Of a Moodle worksheet, in the languages in which its word is like the English one.
pub fn is_feedback(heading: &str) -> bool {
    ["feedback", "comment", "coment", "komment", "koment", "коммент"]
        .iter()
        .any(|part| heading.contains(part))
}
