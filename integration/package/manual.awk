# Copies the firmware page's walk-through into the current folder. Each code block becomes the file
# that its first line names in a comment, and the block of commands becomes the file `transcript`.

/^## / { inside = /From an empty folder/ }
!inside { next }

/^```./ { file = /console/ ? "transcript" : ""; block = 1; next }
/^```$/ { block = 0 }
block {
    if (file == "") file = $2
    print > file
}
