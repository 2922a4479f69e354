// usage: node roku_client.js PORT TEXT
// Types into a game with a client that was written for real TVs, and prints the game's name.
import { Keys, RokuClient } from "roku-client";

const [port, text] = process.argv.slice(2);
const client = new RokuClient(`http://127.0.0.1:${port}`);
console.log((await client.info()).friendlyDeviceName);
await client.text(`${text}🙂`);
await client.keypress(Keys.BACKSPACE);
await client.keypress(Keys.ENTER);
