"""What surrounds every page: navigation, the header, notices and dialogs."""
