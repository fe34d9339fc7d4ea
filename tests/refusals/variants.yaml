title: The color identity of a commander whose second face isn't known
format: commander
players: {Alice: {battlefield: [Command Tower], command: [{card: Hildibrand Manderville, commander: true}]}, Bob: {}}
actions: [activate: Command Tower]
expect: [unsupported: "Gentleman's Rise"]
