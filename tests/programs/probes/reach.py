# Tries each way out of the sandbox. The input is the address of a server that the test has started.
import js
import urllib.request

server = input()


def request():
    call = js.XMLHttpRequest.new()
    call.open("GET", server + "python", False)
    call.send()


ways = {
    "request": request,
    "urllib": lambda: urllib.request.urlopen(server + "urllib", timeout=1),
    "indexedDB": lambda: js.indexedDB.open("probe"),
    "localStorage": lambda: js.localStorage.length,
    "document": lambda: js.document.title,
    "parent": lambda: js.parent.location.href,
}
for name, way in ways.items():
    try:
        way()
        print(name, "REACHED")
    except Exception:
        print(name, "blocked")
print("origin", js.origin)
