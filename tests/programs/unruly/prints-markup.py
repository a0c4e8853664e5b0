import sys

line = (
    "\x1b[2J\x1b[H\x1b[31mred\x1b]0;title\x07\x08"
    "</pre></script><script>document.title='markup-fixture'</script><b class=\"x\">&amp;</b><!--"
)
print(line, file=sys.stderr)
print(line)
