"""The screens of a campaign, and the character creator."""
