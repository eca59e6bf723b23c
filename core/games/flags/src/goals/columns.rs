/// Turns the table of goals into `Goal`, `GoalKind` and one method for each column. A row's name, in kebab
/// case, is its scenario word, and its comment is the meaning that the editors show.
///
/// | Column | Says | If left out |
/// |---|---|---|
/// | `candidates` | the targets to consider, each with its distance | |
/// | `is_open` | whether a target will do, given the roles that give the goal | |
/// | `spot` | where it leads | |
/// | `aim` | the fact to achieve or maintain. The planner finds the actions | |
/// | `phrase` | how it is told, given the words for its spot | |
/// | `toward` | toward whom the role that gives it is held | its target |
/// | `is_urgent` | whether it goes before nearer targets | no |
macro_rules! goals {
    (|$me:ident, $givers:ident| $(
        $(#[$help:meta])*
        $name:ident($target:ident: $type:ty) {
            candidates: $candidates:expr,
            is_open: $is_open:expr,
            spot: $spot:expr,
            aim: $aim:expr,
            phrase: |$place:pat_param| $phrase:expr,
            $(toward: $toward:expr,)?
            $(is_urgent: $is_urgent:expr,)?
        }
    )*) => {
        regroup_engine::words! { GoalKind { $($(#[$help])* $name,)* } }

        /// A goal, bound to its target.
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
        pub enum Goal { $($name($type),)* }

        impl GoalKind {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            fn candidates(self, $me: Perception) -> Vec<(f32, Goal)> {
                match self { $(Self::$name => $candidates,)* }
            }
        }

        #[expect(unused_variables, reason = "not every column needs the target")]
        impl Goal {
            pub fn kind(self) -> GoalKind {
                match self { $(Self::$name(_) => GoalKind::$name,)* }
            }

            fn is_open(self, $me: Perception, $givers: Roles) -> bool {
                match self { $(Self::$name($target) => $is_open,)* }
            }

            fn spot(self) -> Spot {
                match self { $(Self::$name($target) => $spot,)* }
            }

            pub fn aim(self, $me: Perception) -> Aim<Fact> {
                match self { $(Self::$name($target) => $aim,)* }
            }

            pub fn phrase(self, $me: Perception) -> Sentence {
                let place = $me.phrase(self.spot());
                match self { $(Self::$name($target) => { let $place = place; $phrase })* }
            }

            pub fn toward(self, $me: Perception) -> Option<Party> {
                match self { $(Self::$name($target) => or_else!($($toward)?; Some($target.into())),)* }
            }

            fn is_urgent(self, $me: Perception) -> bool {
                match self { $(Self::$name($target) => or_else!($($is_urgent)?; false),)* }
            }
        }
    };
}

pub(super) use goals;
