let person = 1;
let count = 0;
let forward = true;
const timer = setInterval(() => {
  count++;
  console.log("person", person, "says", count);
  if (count % 7 == 0) forward = !forward;
  for (let hops = count % 11 == 0 ? 2 : 1; hops > 0; hops--) {
    person += forward ? 1 : -1;
    if (person > 10) person = 1;
    if (person < 1) person = 10;
  }
  if (count == 100) clearInterval(timer);
}, 1000);
