import subprocess
import sys

subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)", "popmove-orphan-fixture"])
while True:
    pass
