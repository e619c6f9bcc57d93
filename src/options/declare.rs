//! The macros that declare options, commands and a plan's sections.

/// Declares options that may all be left out.
///
/// The struct's doc is its command's help. After it may come, in this order:
/// - `#[takes(printing)]`: the shared options that the command takes too, from `cli::shared`;
/// - `#[examples("…")]`, for the end of the help.
///
/// Each field has one line of doc, which is its help. After it may come, in this order:
/// - `#[usual(…)]`: what it is if it is left out, as a value or in words;
/// - `#[within(LIMIT)]`: the bounds of a count;
/// - `#[alias("…")]`: another spelling in a plan;
/// - `#[serde(…)]`, and clap's `#[arg(…)]` or `#[command(…)]`.
macro_rules! options {
    ($($declaration:tt)*) => {
        $crate::options::declare! { [#[derive(Default)] #[serde(default)]] $($declaration)* }
    };
}
pub(crate) use options;

/// As [`options!`], for a command that must be given something.
macro_rules! arguments {
    ($($declaration:tt)*) => {
        $crate::options::declare! { [] $($declaration)* }
    };
}
pub(crate) use arguments;

macro_rules! declare {
    (
        [$($defaults:tt)*]
        $(#[doc = $about:tt])*
        $(#[takes($takes:ident)])?
        $(#[examples($examples:tt)])?
        pub struct $name:ident {$(
            #[doc = $help:tt]
            $(#[usual($usual:expr)])?
            $(#[within($limit:expr)])?
            $(#[alias($alias:tt)])*
            $(#[serde($($serde:tt)*)])?
            $(#[arg($($arg:tt)*)])*
            $(#[command($($command:tt)*)])?
            pub $field:ident: $kind:ty,
        )*}
    ) => {
        $(#[doc = $about])*
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        $($defaults)*
        #[serde(rename_all = "kebab-case")]
        #[schemars(transform = $crate::options::annotate::<$name>)]
        #[cfg_attr(feature = "cli", derive(clap::Args), group(skip))]
        $(#[cfg_attr(feature = "cli", command(args = $crate::cli::shared::$takes()))])?
        $(#[cfg_attr(feature = "cli", command(after_help = concat!("Examples:", $examples)))])?
        pub struct $name {$(
            #[doc = $help]
            $(#[cfg_attr(
                feature = "cli",
                arg(help = format!("{} [default: {}]", $help.trim(), $usual))
            )])?
            $(#[serde(alias = $alias)])*
            $(#[serde($($serde)*)])?
            $(#[cfg_attr(feature = "cli", arg($($arg)*))])*
            $(#[cfg_attr(feature = "cli", command($($command)*))])?
            pub $field: $kind,
        )*}

        impl $crate::options::Options for $name {
            fn keys() -> Vec<$crate::options::Key> {
                vec![$($crate::options::Key {
                    name: stringify!($field),
                    aliases: &[$($alias),*],
                    usual: [$($usual.to_string())?].into_iter().next(),
                    limit: [$($limit)?].into_iter().next(),
                }),*]
            }

            fn check(&self) -> Result<(), $crate::fault::Fault> {
                $($(if let Some(count) = self.$field {
                    $limit.check(count).map_err(|fault| fault.about(stringify!($field)))?;
                })?)*
                Ok(())
            }
        }

        impl $crate::options::Groups for $name {
            fn read_groups(table: &$crate::input::Node) -> Result<Self, $crate::fault::Fault> {
                $crate::options::read_own_keys(table)
            }
        }
    };
}
pub(crate) use declare;

/// Declares a choice of commands, each of which runs to give the named kind of printout.
macro_rules! commands {
    (
        $(#[doc = $about:tt])*
        pub enum $name:ident -> $printout:ty { $($variant:ident($command:ty),)* }
    ) => {
        $(#[doc = $about])*
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #[cfg_attr(feature = "cli", derive(clap::Subcommand))]
        pub enum $name { $($variant($command),)* }

        /// So a game's command is named in one way, whether it has subcommands or not.
        #[cfg(feature = "cli")]
        impl clap::Args for $name {
            fn augment_args(command: clap::Command) -> clap::Command {
                <Self as clap::Subcommand>::augment_subcommands(command)
                    .subcommand_required(true)
                    .arg_required_else_help(true)
            }

            fn augment_args_for_update(command: clap::Command) -> clap::Command {
                Self::augment_args(command)
            }
        }

        impl $crate::options::Options for $name {
            fn keys() -> Vec<$crate::options::Key> {
                Vec::new()
            }

            fn check(&self) -> Result<(), $crate::fault::Fault> {
                match self { $(Self::$variant(command) => $crate::options::Options::check(command),)* }
            }
        }

        impl $crate::job::Run for $name {
            type Printout = $printout;

            fn run(
                &self,
                job: &mut $crate::job::Job<'_>,
            ) -> $crate::fault::Result<$crate::job::Product<$printout>> {
                match self { $(Self::$variant(command) => Ok($crate::job::Run::run(command, job)?.widen()),)* }
            }
        }
    };
}
pub(crate) use commands;

/// Declares a table of a plan, whose keys are those of several sets of options.
macro_rules! section {
    ($(#[doc = $about:tt])* pub struct $name:ident { $(pub $field:ident: $group:ty,)* }) => {
        $(#[doc = $about])*
        #[derive(Debug, Clone, Default, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        pub struct $name { $(#[serde(flatten)] pub $field: $group,)* }

        impl $crate::options::Options for $name {
            fn keys() -> Vec<$crate::options::Key> {
                [$(<$group as $crate::options::Options>::keys()),*].into_iter().flatten().collect()
            }

            fn check(&self) -> Result<(), $crate::fault::Fault> {
                $($crate::options::Options::check(&self.$field)?;)*
                Ok(())
            }
        }

        impl $crate::options::Groups for $name {
            fn read_groups(table: &$crate::input::Node) -> Result<Self, $crate::fault::Fault> {
                Ok(Self { $($field: $crate::options::Groups::read_groups(table)?,)* })
            }
        }
    };
}
pub(crate) use section;
