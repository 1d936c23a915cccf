using StardewValley.Buildings;
using StardewValley.GameData.FarmAnimals;
using static StardewBench.Adapter.RealCarpenter;
using GamePet = StardewValley.Characters.Pet;

namespace StardewBench.Adapter;

/// <summary>Reads and edits the Farm's buildings and animals.</summary>
internal sealed class RealRanch : IRanch
{
    private const string HayId = "(O)178";

    /// <summary>The fullness from which an animal eats no hay.</summary>
    private const int Full = 200;

    /// <summary>The game's data holds half of what Marnie asks.</summary>
    private const int Markup = 2;

    private static readonly Roster<Character> Roster = new();

    /// <summary>The game's own name for the inside of a coop, barn or shed ends in a random id, which no scenario could know.</summary>
    public static string? NameOf(GameLocation house) => Named().FirstOrDefault(entry => entry.Value.GetIndoors() == house).Key;

    public static IEnumerable<Point> TroughsOf(GameLocation house) =>
        from y in Enumerable.Range(0, house.Map.Layers[0].LayerHeight)
        from x in Enumerable.Range(0, house.Map.Layers[0].LayerWidth)
        where house.doesTileHaveProperty(x, y, "Trough", "Back") is not null
        select new Point(x, y);

    /// <summary>The game lets a farmer through an animal after a second of pushing. A planned walk would give up first.</summary>
    public static void MakeWay(Farmer who)
    {
        foreach (Character animal in who.currentLocation.animals.Values.Concat<Character>(who.currentLocation.characters.OfType<GamePet>()))
        {
            Rectangle body = animal.GetBoundingBox();
            Rectangle near = who.GetBoundingBox();
            near.Inflate(Game1.tileSize / 4, Game1.tileSize / 4);
            if (body.Intersects(near)) who.TemporaryPassableTiles.Add(body);
        }
    }

    public Dictionary<string, FarmBuilding> ReadBuildings()
    {
        int hayLeft = Game1.getFarm().piecesOfHay.Value;
        var records = new Dictionary<string, FarmBuilding>();
        foreach ((string name, Building building) in Named())
        {
            var record = new FarmBuilding(Type: TypeOf(building), X: building.tileX.Value, Y: building.tileY.Value, Capacity: 0, Work: WorkOn(building));
            records[name] = record;
            if (building.daysOfConstructionLeft.Value > 0) continue;
            if (record.Type == BuildingType.Silo)
            {
                int hay = Math.Min(hayLeft, building.hayCapacity.Value);
                hayLeft -= hay;
                records[name] = record with { Capacity = building.hayCapacity.Value, Hay = hay };
            }
            else if (building.GetIndoors() is AnimalHouse)
            {
                var door = new AnimalDoor(record.X + building.animalDoor.X, record.Y + building.animalDoor.Y, building.animalDoorOpen.Value);
                records[name] = record with { Capacity = building.maxOccupants.Value, AnimalDoor = door };
            }
        }
        return records;
    }

    public Dictionary<string, Animal> ReadAnimals() => Animals().ToDictionary(
        entry => entry.Key,
        entry => entry.Value.Animal is FarmAnimal animal ? Describe(animal, entry.Value.Home) : Pets.Describe((GamePet)entry.Value.Animal));

    public Dictionary<string, Breed> ReadBreeds() => ForSale().ToDictionary(
        entry => entry.Name,
        entry => new Breed(entry.Data.PurchasePrice * Markup, TypeNamed(entry.Data.RequiredBuilding) ?? TypeNamed(entry.Data.House) ?? BuildingType.Coop));

    public void Buy(string breed, string home)
    {
        (_, string type, FarmAnimalData data) = ForSale().First(entry => entry.Name == breed);
        List<string>? colours = data.AlternatePurchaseTypes?.FirstOrDefault(other => GameStateQuery.CheckConditions(other.Condition))?.AnimalIds;
        if (colours is { Count: > 0 }) type = colours[Game1.random.Next(colours.Count)];
        var animal = new FarmAnimal(type, Game1.Multiplayer.getNewID(), Game1.player.UniqueMultiplayerID) { Name = breed, displayName = breed };
        ((AnimalHouse)Named()[home].GetIndoors()).adoptAnimal(animal);
        Game1.player.Money -= data.PurchasePrice * Markup;
    }

    public void Sell(string animal)
    {
        (Character sold, string home) = Animals()[animal];
        var house = (AnimalHouse)Named()[home].GetIndoors();
        long id = ((FarmAnimal)sold).myID.Value;
        Game1.player.Money += ((FarmAnimal)sold).getSellPrice();
        house.animalsThatLiveHere.Remove(id);
        house.animals.Remove(id);
        Game1.getFarm().animals.Remove(id);
    }

    public void Apply(BuildingEdit edit)
    {
        Farm farm = Game1.getFarm();
        string id = IdOf(edit.Building);
        int room = Math.Max(Game1.buildingData[id].HayCapacity, Game1.buildingData[id].ValidOccupantTypes is { Count: > 0 } ? Game1.buildingData[id].MaxOccupants : 0);
        if (edit.Hay > room) throw new BridgeException(ErrorCode.BadEdit, $"A {id} has room for {room} hay.");
        if (!farm.buildStructure(id, new Vector2(edit.X, edit.Y), Game1.player, out Building built, magicalConstruction: false, skipSafetyChecks: true))
        {
            throw new BridgeException(ErrorCode.BadEdit, $"The game would not build a {id} there.");
        }
        built.FinishConstruction();
        if (built.GetIndoors() is not AnimalHouse house)
        {
            farm.tryToAddHay(edit.Hay);
            return;
        }
        Point doorstep = built.getPointForHumanDoor().ToCore().Step(Direction.Down);
        farm.removeObjectsAndSpawned(doorstep.X, doorstep.Y, 1, 1);
        built.animalDoorOpen.Value = edit.DoorOpen;
        foreach (Point trough in TroughsOf(house).Take(edit.Hay)) house.objects[trough.ToVector()] = ItemRegistry.Create<GameObject>(HayId);
    }

    public void Apply(AnimalEdit edit)
    {
        if (edit.Home == "Farm")
        {
            Pets.Adopt(edit);
            return;
        }
        if (!Game1.farmAnimalData.TryGetValue(edit.Animal, out FarmAnimalData? data)) throw new BridgeException(ErrorCode.BadEdit, $"There is no animal of the type {edit.Animal}.");
        Building home = Named()[edit.Home];
        var animal = new FarmAnimal(edit.Animal, Game1.Multiplayer.getNewID(), Game1.player.UniqueMultiplayerID) { Name = edit.Name, displayName = edit.Name };
        if (!animal.CanLiveIn(home)) throw new BridgeException(ErrorCode.BadEdit, $"A {edit.Animal} cannot live in {edit.Home}.");
        var house = (AnimalHouse)home.GetIndoors();
        house.adoptAnimal(animal);
        animal.age.Value = edit.Adult ? data.DaysToMature : 0;
        animal.friendshipTowardFarmer.Value = edit.Friendship;
        animal.happiness.Value = edit.Mood;
        animal.fullness.Value = 0;
        animal.daysSinceLastLay.Value = 0;
        string? produce = edit.Ready && edit.Adult ? animal.GetProduceID(Game1.random) : null;
        bool lays = data.HarvestType == FarmAnimalHarvestType.DropOvernight;
        animal.currentProduce.Value = lays ? null : produce;
        if (lays && produce is not null) Utility.spawnObjectAround(animal.Tile, ItemRegistry.Create<GameObject>(produce), house, playSound: false);
        animal.ReloadTextureIfNeeded();
    }

    /// <summary>By name, since the action button could go to a neighbour that overlaps its tile.</summary>
    public void Pet(string animal)
    {
        Game1.player.netItemStowed.Value = true;
        Game1.player.UpdateItemStow();
        Character petted = Animals()[animal].Animal;
        if (petted is GamePet pet) pet.checkAction(Game1.player, Game1.player.currentLocation);
        else ((FarmAnimal)petted).pet(Game1.player);
    }

    public void FillTrough(int slot, Point trough)
    {
        Bags.TakeInHand(Game1.player, slot);
        Game1.player.currentLocation.checkAction(new(trough.X, trough.Y), Game1.viewport, Game1.player);
    }

    /// <summary>By Marnie's name for each, which is the last word of the game's.</summary>
    private static IEnumerable<(string Name, string Type, FarmAnimalData Data)> ForSale() =>
        Game1.farmAnimalData.Where(entry => entry.Value.PurchasePrice >= 0).Select(entry => (entry.Key.Split(' ')[^1], entry.Key, entry.Value)).DistinctBy(entry => entry.Item1);

    private static Dictionary<string, (Character Animal, string Home)> Animals()
    {
        var all = new List<(Character Animal, string Home)>();
        foreach ((string home, Building building) in Named())
        {
            if (building.GetIndoors() is not AnimalHouse house) continue;
            foreach (long id in house.animalsThatLiveHere)
            {
                if (house.animals.TryGetValue(id, out FarmAnimal? animal) || Game1.getFarm().animals.TryGetValue(id, out animal)) all.Add((animal, home));
            }
        }
        all.AddRange(Pets.All().Select(pet => ((Character)pet, "Farm")));
        return Roster.Name(all.Select(one => one.Animal).ToList(), animal => animal.Name)
            .ToDictionary(entry => entry.Key, entry => all.First(one => ReferenceEquals(one.Animal, entry.Value)));
    }

    private static Animal Describe(FarmAnimal animal, string home)
    {
        string? tool = animal.GetAnimalData() is { HarvestType: FarmAnimalHarvestType.HarvestWithTool } data ? data.HarvestTool : null;
        return new(
            Type: animal.type.Value,
            Home: home,
            Location: Game1.getFarm().animals.ContainsKey(animal.myID.Value) ? "Farm" : home,
            X: animal.TilePoint.X,
            Y: animal.TilePoint.Y,
            Adult: animal.isAdult(),
            Friendship: animal.friendshipTowardFarmer.Value,
            Mood: animal.happiness.Value,
            Price: animal.getSellPrice(),
            PettedToday: animal.wasPet.Value,
            Full: animal.fullness.Value >= Full,
            Produce: tool is not null && animal.isAdult() && animal.currentProduce.Value is { } id ? new(ItemRegistry.GetDataOrErrorItem(id).InternalName, tool) : null);
    }
}
