"""The browser's front end. It runs in Pyodide, and the script in the folder web/ drives it."""
