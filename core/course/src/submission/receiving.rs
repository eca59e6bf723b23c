//! Finds the hand-in of each submission, and decides which submissions count.

use regroup_catalog::link;
use regroup_engine::problem::{Problems, quoted};

use super::{Link, Linked, Submission, names_agree};
use crate::{HandIn, Lesson, limits};

const NO_LINK: &str = "There is no hand-in in it. A hand-in is a link with ?#v1- in it.";
const LOST_LETTERS: &str = "Letters of this name were lost, because the encoding of its file is not UTF-8. \
                            Save the file as UTF-8 (in Excel, as CSV UTF-8) to keep them.";
/// Names in one note.
const MOST_NAMED: usize = 5;

pub struct Received {
    pub submission: Submission,
    /// The name that the student typed, or else that of the sender.
    pub name: String,
    /// The link that was taken, of use or not.
    pub link: Option<Link>,
    /// Or why there is nothing to mark.
    pub hand_in: Result<HandIn, Problems>,
    /// False if another submission by the same id takes its place.
    pub counts: bool,
    pub notes: Vec<String>,
}

/// One for each submission, in their order. It fails if there are too many, or nothing that a student sent.
pub fn receive(submissions: Vec<Submission>, lesson: &Lesson) -> Result<Vec<Received>, Problems> {
    limits::check_submissions(submissions.len())?;
    match &submissions[..] {
        [] => return Err(nothing_in("this text")),
        [only] if only.sender().is_empty() && only.links.is_empty() => {
            let unread = only.unread.first().map(Problems::one);
            return Err(unread.unwrap_or_else(|| nothing_in(&only.file)));
        }
        _ => {}
    }
    let mut all: Vec<_> = submissions.into_iter().map(|own| Received::new(own, &lesson.title)).collect();
    for same_link in groups(&all, |own| Some(&own.link.as_ref().filter(|_| own.hand_in.is_ok())?.text)) {
        find_author(&mut all, &same_link);
    }
    for same_id in groups(&all, |own| Some(own.submission.id.as_str()).filter(|id| !id.is_empty())) {
        keep_one(&mut all, &same_id);
    }
    Ok(all)
}

fn nothing_in(place: &str) -> Problems {
    let place = if place.is_empty() { "this text" } else { place };
    Problems::one(format!("There is no hand-in in {place}. A hand-in is a link with ?#v1- in it."))
}

impl Received {
    fn new(submission: Submission, title: &str) -> Self {
        let mut opened: Vec<_> = submission.links.iter().map(|link| (link, link.open())).collect();
        // A reply may quote the teacher's own mail.
        opened.retain(|(link, linked)| !(link.is_quoted && matches!(linked, Linked::Lesson)));
        tiny_sort::stable::sort_by_key(&mut opened, |(link, linked)| {
            (distance(linked, title), link.is_quoted)
        });
        let (link, linked) = (!opened.is_empty()).then(|| opened.remove(0)).unzip();

        let name = match &linked {
            Some(Linked::HandIn(hand_in)) => hand_in.name.clone(),
            _ => submission.sender().to_owned(),
        };
        let hand_in = match linked {
            Some(Linked::HandIn(hand_in)) if hand_in.lesson == title => Ok(hand_in),
            Some(linked) => Err(why_not(linked)),
            None if submission.unread.is_empty() => Err(Problems::one(NO_LINK)),
            None => Err(Problems::one(submission.unread.join(" "))),
        };

        let mut notes = submission.notes.clone();
        if [&name, &submission.name, &submission.id].iter().any(|own| own.contains('\u{fffd}')) {
            notes.push(LOST_LETTERS.to_owned());
        }
        match &hand_in {
            Ok(hand_in) => {
                notes.extend(other_hand_ins(&opened, title).into_iter().chain(other_rules(hand_in)))
            }
            Err(_) if link.is_some() => notes.extend_from_slice(&submission.unread),
            Err(_) => {}
        }
        Self { name, link: link.cloned(), hand_in, counts: true, notes, submission }
    }

    fn is_quoted(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_quoted)
    }

    fn has_own_name(&self) -> bool {
        let Submission { id, .. } = &self.submission;
        names_agree(&self.name, self.submission.sender()) || names_agree(&self.name, id)
    }

    fn origin(&self) -> String {
        match self.submission.sender() {
            "" => self.submission.place(),
            sender => format!("{sender} ({})", self.submission.place()),
        }
    }
}

/// How far a link is from what was asked for.
fn distance(linked: &Linked, title: &str) -> u8 {
    match linked {
        Linked::HandIn(hand_in) if hand_in.lesson == title => 0,
        Linked::Damaged(_) => 1,
        Linked::HandIn(_) => 2,
        Linked::Game => 3,
        Linked::Lesson => 4,
    }
}

fn why_not(linked: Linked) -> Problems {
    Problems::one(match linked {
        Linked::Damaged(problems) => return problems,
        Linked::HandIn(hand_in) => format!("This is for another lesson: {}.", quoted(&hand_in.lesson)),
        Linked::Game => "This link is to a game or an experiment. Ask for the lesson's hand-in.".to_owned(),
        Linked::Lesson => {
            "This is the lesson's own link, which holds no work. Ask for the link from its last step."
                .to_owned()
        }
    })
}

fn other_hand_ins(opened: &[(&Link, Linked)], title: &str) -> Option<String> {
    let names = opened.iter().filter_map(|(link, linked)| match linked {
        Linked::HandIn(hand_in) if hand_in.lesson == title && !link.is_quoted => Some(quoted(&hand_in.name)),
        _ => None,
    });
    let names = Vec::from_iter(names).join(", ");
    (!names.is_empty()).then(|| format!("It holds more than one hand-in. Not marked: that of {names}."))
}

fn other_rules(hand_in: &HandIn) -> Option<String> {
    let rules = if hand_in.rules < link::RULES { "earlier" } else { "newer" };
    (hand_in.rules != link::RULES).then(|| {
        format!("Made under {rules} rules of the games, so it may have played differently for the student.")
    })
}

/// The places of those that share a key, in their order, wherever there are several.
fn groups<'a>(all: &'a [Received], key: fn(&'a Received) -> Option<&'a str>) -> Vec<Vec<usize>> {
    let mut keyed: Vec<_> =
        all.iter().enumerate().filter_map(|(place, own)| Some((key(own)?, place))).collect();
    tiny_sort::unstable::sort(&mut keyed);
    let groups = keyed.chunk_by(|one, next| one.0 == next.0).filter(|group| group.len() > 1);
    groups.map(|group| group.iter().map(|(_, place)| *place).collect()).collect()
}

/// The latest that can be marked counts, so a "thank you" never takes the place of the work.
fn keep_one(all: &mut [Received], same_id: &[usize]) {
    let is_dated = same_id.iter().all(|&place| all[place].submission.sent.is_some());
    let rank = |place: &&usize| {
        let own = &all[**place];
        (
            own.hand_in.is_ok(),
            own.link.is_some() && !own.is_quoted(),
            own.submission.sent.filter(|_| is_dated),
        )
    };
    let Some(&kept) = same_id.iter().max_by_key(rank) else { return };
    let reason = match (all[kept].hand_in.is_ok(), is_dated) {
        (true, true) => ": the latest with a hand-in",
        (true, false) => ": the last in the files with a hand-in",
        (false, _) => ", and none has a hand-in",
    };
    all[kept].notes.push(format!("This one counts, of {} submissions by this id{reason}.", same_id.len()));

    let replaced = format!("It does not count. For this id, {} counts.", all[kept].submission.place());
    for &place in same_id.iter().filter(|&&place| place != kept) {
        let own = &mut all[place];
        let problem = own.hand_in.as_ref().err().map(|problems| format!("{problems} ")).unwrap_or_default();
        (own.hand_in, own.counts) = (Err(Problems::one(problem + &replaced)), false);
    }
}

/// A link is not marked for those who plainly sent a classmate's. Where the names do not tell, as with a pair
/// who worked together, it is marked for each.
fn find_author(all: &mut [Received], same_link: &[usize]) {
    let claims: Vec<_> =
        same_link.iter().map(|&place| (all[place].has_own_name(), !all[place].is_quoted())).collect();
    let Some(best) = claims.iter().max() else { return };
    let author = same_link[claims.iter().position(|claim| claim == best).unwrap_or_default()];
    let origins: Vec<_> = same_link.iter().map(|&place| (place, all[place].origin())).collect();
    let (Submission { id, group, .. }, origin) = (all[author].submission.clone(), all[author].origin());
    let is_author = |Received { submission: own, .. }: &Received| {
        (!id.is_empty() && own.id == id) || (!group.is_empty() && own.group == group)
    };
    if same_link.iter().all(|&place| is_author(&all[place])) {
        return;
    }
    for (&place, claim) in same_link.iter().zip(&claims) {
        let own = &mut all[place];
        let is_known = !own.submission.id.is_empty() || !own.submission.name.is_empty();
        if place == author || is_author(own) || (claim == best && is_known) {
            let others =
                origins.iter().filter(|(other, _)| *other != place).map(|(_, origin)| origin.as_str());
            let more = if origins.len() > MOST_NAMED + 1 { " and others" } else { "" };
            let others = Vec::from_iter(others.take(MOST_NAMED)).join(", ");
            own.notes.push(format!("The same link also came from {others}{more}."));
        } else {
            let problem = format!("This is the same link as that of {origin}, whose work it is taken to be.");
            own.hand_in = Err(Problems::one(problem));
        }
    }
}
