"""What a teacher needs: assignments, reports, and the files that carry work between computers."""
