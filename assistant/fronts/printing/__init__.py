"""Cards, pages and scorecards on paper: in large print, and in braille."""
