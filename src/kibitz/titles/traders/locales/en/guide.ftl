# A guided first game shows each of these once, when its prompt or event first comes up.

guide-start = Cities pay for cubes, and after three epochs the richest player wins. Each contract on the board names a city, the cubes it wants and the reward. Tap or point at one to see on the map where its goods lie and where they must go.
guide-home = Beside a city's name are its die number and what it makes; below lies its stock, and the red flag above shows what it wants. A good home makes something that a contract asks for nearby.
guide-frame = Ships carry the most, but only between ports. Walkers reach the inland cities. Airships go anywhere, with little room. You can change type later, for free, in any workshop.
guide-outfit = Speed is power less weight, and each cube weighs 1. Buy some power and some capacity; tap or point at a module to see what it would do for you. Coins that you keep count at the end.
guide-workshop = Click a module in your hand to fit it, or one on the machine to take it off. Watch the speed with a full hold. Confirming restores the machine's lives and ends its move for this turn.
guide-action = Load cubes with the +1 buttons, then click a lit hex to travel there. When a contract lights up, one click on it does the rest: loading, the journey and the delivery.
guide-pay = Fulfilled contracts are banknotes, and give change. A module from your hand is worth a part of its price. Take the proposed payment, or pick your own.
guide-answer = Nothing changes hands unless you accept. Modules that you get go to your hand.
guide-plunder = You may plunder a wreck once. Whatever you take weighs you down like any cargo.
guide-rolled = Each turn begins with a roll, and the cities with those numbers make cubes. The cubes belong to whoever loads them first.
guide-delivered = The first to deliver takes the contract, so watch what your rivals carry: the tabs under the map show every machine. Spend what you earn at the market, on any turn of yours, and fit the modules in a city's workshop.
guide-moved = A machine has as many steps in a turn as its speed. It may stop in a city to load or deliver, and then go on. The Key shows what each terrain costs.
guide-happened = Events are shuffled in among the contracts. Each happens as it is drawn.
guide-epoch-began = A new epoch brings larger loads, better pay and stronger modules. They are heavy too, so buy power along with capacity. A second captain can be hired in any city.
guide-attacked = An armed machine may attack once in its move. Both sides roll two dice and add their bonus, and the defender loses the difference in lives.
guide-ransomed = A richer player pays the attacker for every life lost, and more in each epoch. Guns are for catching up, and armour is for staying ahead.
guide-wrecked = A machine with no lives can be plundered, and sits out its next turn. It then comes back whole, and is safe for one more turn.
guide-made-efficient = Some contracts upgrade their city for good. Everyone gains by that, and most of all whoever is near.
guide-offered = On your turn, Trade offers anyone an exchange of modules and money, and of cargo too if your machines share a hex.
guide-recruited = Each captain runs one machine. Your machines move one after another, in any order: choose one by its tab.
guide-expired = When no one delivers for three rounds, the oldest contract is replaced, so the game moves on.
