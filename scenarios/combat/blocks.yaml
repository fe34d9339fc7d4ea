title: Flying, menace and landwalk each restrict blocks
cites: [702.9b, 702.14c, 702.111b]
players:
  Alice: {battlefield: [Wind Drake, Boggart Brute, Bog Wraith]}
  Bob: {battlefield: [Grizzly Bears, Giant Spider, Swamp]}
actions:
  - attack: [Wind Drake, Boggart Brute, Bog Wraith]
  - advance: {turn: 1, step: declare attackers}
expect:
  - always:
      - {cannot: {block: [{card: Grizzly Bears, blocks: Wind Drake}]}}
      - {can: {block: [{card: Giant Spider, blocks: Wind Drake}]}}
      - {cannot: {block: [{card: Giant Spider, blocks: Boggart Brute}]}}
      - {can: {block: [{card: Giant Spider, blocks: Boggart Brute}, {card: Grizzly Bears, blocks: Boggart Brute}]}}
      - {cannot: {block: [{card: Giant Spider, blocks: Bog Wraith}]}}
