"""The teacher's menus: setting an assignment, collecting it, and its marks and pupils."""
