"""Display records and sentences that several screens share."""
