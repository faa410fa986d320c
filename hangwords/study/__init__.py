"""What a teacher needs: the report on a class, and games carried between machines."""
