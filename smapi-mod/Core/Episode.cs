namespace StardewBench.Core;

/// <summary>One loaded farm, from a reset or an attach until it is left: its commands, its counters and its last read.</summary>
internal sealed class Episode
{
    private readonly IGame game;
    private readonly bool alongside;
    private readonly Ledger ledger;
    private readonly Dictionary<string, Flight> flights = new();
    private readonly HashSet<string> logged = new();
    private readonly FirstSword sword = new();
    private List<CommandResult> ended = new();
    private Snapshot? lastRead;

    /// <param name="alongside">A person plays the farmer.</param>
    public Episode(IGame game, bool alongside)
    {
        (this.game, this.alongside, ledger) = (game, alongside, new(game));
        sword.Locate(game);
        ledger.Rebase();
    }

    public long Clock { get; private set; }

    /// <summary>A command has ended that no advance has reported.</summary>
    public bool HasNews => ended.Count > 0;

    public List<CommandResult> Report()
    {
        (List<CommandResult> news, ended) = (ended, new());
        return news;
    }

    public void Edit(IEnumerable<Edit> edits)
    {
        if (game.Farmer.Phase == Phase.Night) throw new BridgeException(ErrorCode.BadEdit, "The world cannot be edited during a night.");
        CatchUp();
        try
        {
            foreach (Edit edit in edits) edit.Apply(game);
        }
        finally
        {
            sword.Locate(game);
            ledger.Rebase();
        }
    }

    /// <summary>Makes the next read a full one.</summary>
    public void ForgetLastRead() => lastRead = null;

    public Delta Read(bool full)
    {
        CatchUp();
        List<string> maps = game.MapNames.ToList();
        Herd herd = Herd.Of(game);
        var now = new Snapshot(
            World: game.ReadWorld(),
            Players: game.Party.Players.ToDictionary(entry => entry.Id, entry => entry.Player.Read() with { PassedOut = ledger.HasPassedOut(entry.Id) }),
            // A game that a person plays has its festival, with the stall in it.
            Maps: maps.ToDictionary(name => name, name => alongside ? game.ReadMap(name) : Stall.Pitch(game, name)),
            Villagers: game.AllVillagers(),
            Monsters: new(maps.SelectMany(game.ReadMonsters)),
            Buffs: game.Farmer.ReadBuffs(),
            Animals: herd.Animals,
            Buildings: herd.Buildings,
            Blueprints: game.Carpenter.ReadBlueprints(),
            Breeds: game.Ranch.ReadBreeds(),
            Recipes: game.Farmer.ReadRecipes(),
            Orders: game.Farmer.Goods.ReadOrders(),
            Bundles: game.Community.ReadBundles(),
            Museums: game.Community.ReadMuseums(),
            Quests: game.Community.ReadQuests(),
            Professions: game.Grounds.ReadProfessions(),
            Bin: game.ReadBin(),
            Tiles: maps.ToDictionary(name => name, game.ReadTiles),
            Counters: new(ledger.Counters));
        if (full) return now.Since(null);
        Delta delta = now.Since(lastRead);
        lastRead = now;
        return delta;
    }

    public void Begin(Command command)
    {
        IPlayer player = PlayerCalled(command.Player);
        if (flights.ContainsKey(command.Player)) throw new BridgeException(ErrorCode.Busy, $"{command.Player} has a command in flight.");
        flights[command.Player] = new(game, player, command, Script(player, command.Action));
    }

    public void Cancel(string player)
    {
        PlayerCalled(player);
        Land(player, flight => flight.End(new(Status.Interrupted, Reason.Cancelled)));
    }

    /// <summary>Steps every command in flight.</summary>
    public void Poll()
    {
        foreach ((string id, _) in game.Party.Players.ToList()) Land(id, flight => flight.Poll());
    }

    /// <summary>Runs one tick. If the game throws, that ends the commands in flight; with none, it is the caller's error.</summary>
    public void Tick()
    {
        try
        {
            string location = game.Farmer.Location;
            game.Tick();
            Clock++;
            if (!alongside) sword.Offer(game);
            if (!alongside && game.Farmer.Location != location) game.Community.Arrive(location, game.Farmer.Location);
            foreach (Flight flight in flights.Values) flight.Ticked();
            foreach (Companion companion in game.Party.Companions) Tick(companion);
            ledger.Observe(Clock);
        }
        catch (Exception error) when (flights.Count > 0)
        {
            foreach (string id in flights.Keys.ToList()) Land(id, flight => flight.Fail(error));
        }
        Poll();
    }

    /// <summary>A fault may come back on every tick, so each is logged once.</summary>
    public void Complain(string who, Exception error)
    {
        if (logged.Add($"{who} {error.Message}")) game.Log($"{who} threw: {error}");
    }

    private void Tick(Companion companion)
    {
        try
        {
            if (companion.Tick() is { } outcome) Land(companion.Name, flight => flight.End(outcome));
        }
        catch (Exception error)
        {
            Complain(companion.Name, error);
            companion.Stop();
            Land(companion.Name, flight => flight.End(Outcome.Threw(error)));
        }
    }

    private Func<IEnumerable<Outcome?>> Script(IPlayer player, PlayerAction action) => (player is Companion, action) switch
    {
        (true, ChooseAction or CloseAction or BuyAction or SellAction or CraftAction or GiveAction or DonateAction or JournalAction or SleepAction or SummonAction) =>
            () => new[] { Outcome.Blocked(Reason.FarmerOnly) },
        (false, SettleAction) when alongside => () => Waiting.Watch(player),
        (false, not (SummonAction or SayAction)) when alongside =>
            throw new BridgeException(ErrorCode.Unsupported, "A person plays the farmer, who takes no command but summon, say and settle."),
        _ => () => action.Play(game, player),
    };

    private IPlayer PlayerCalled(string id) => game.Party.Find(id) ?? throw new BridgeException(ErrorCode.BadRequest, $"There is no player called {id}.");

    private void Land(string player, Func<Flight, CommandResult?> step)
    {
        if (!flights.TryGetValue(player, out Flight? flight) || step(flight) is not { } result) return;
        flights.Remove(player);
        ended.Add(result);
    }

    /// <summary>A command acts between ticks, and its budget may end before the next.</summary>
    private void CatchUp() => ledger.Observe(Clock);
}
