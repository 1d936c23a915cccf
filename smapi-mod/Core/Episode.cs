namespace StardewBench.Core;

/// <summary>One loaded farm, from a reset to the next: its commands, its counters and its last read.</summary>
internal sealed class Episode
{
    private readonly IGame game;
    private readonly Dictionary<string, int> counters = new();
    private readonly Dictionary<string, Seat> seats;
    private Snapshot lastRead = Snapshot.Empty;
    private long clock;

    public Episode(IGame game)
    {
        this.game = game;
        seats = new() { ["farmer"] = new(game.Farmer, new(game, game.Farmer, counters)) };
        Rebase();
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
            Rebase();
        }
    }

    /// <summary>Makes the next read a full one.</summary>
    public void ForgetLastRead() => lastRead = Snapshot.Empty;

    public Delta Read(bool full)
    {
        CatchUp();
        List<string> maps = game.MapNames.ToList();
        var now = new Snapshot(
            game.ReadWorld(),
            seats.ToDictionary(seat => seat.Key, seat => seat.Value.Read()),
            maps.ToDictionary(name => name, game.ReadMap),
            game.AllVillagers(),
            game.Farmer.ReadRecipes(),
            game.ReadBin(),
            maps.ToDictionary(name => name, game.ReadTiles),
            new(counters));
        if (full) return now.Since(Snapshot.Empty);
        Delta delta = now.Since(lastRead);
        lastRead = now;
        return delta;
    }

    public void Begin(Command command)
    {
        if (!seats.TryGetValue(command.Player, out Seat? seat)) throw new BridgeException(ErrorCode.BadRequest, $"There is no player called {command.Player}.");
        if (seat.Flight is not null) throw new BridgeException(ErrorCode.Busy, $"{command.Player} has a command in flight.");
        seat.Flight = new(game, seat.Player, command);
    }

    /// <summary>Steps every command in flight, and returns those that ended.</summary>
    public List<CommandResult> Poll() => Land(flight => flight.Poll());

    /// <summary>Runs one tick. If the game throws, that ends the commands in flight; with none, it is the request's error.</summary>
    public List<CommandResult> Tick()
    {
        try
        {
            game.Tick();
            clock++;
            foreach (Seat seat in seats.Values)
            {
                seat.Flight?.Ticked();
                seat.Ledger.Observe(clock);
            }
        }
        catch (Exception error) when (seats.Values.Any(seat => seat.Flight is not null))
        {
            return Land(flight => flight.Fail(error));
        }
        return Poll();
    }

    private List<CommandResult> Land(Func<Flight, CommandResult?> step)
    {
        var ended = new List<CommandResult>();
        foreach (Seat seat in seats.Values)
        {
            if (seat.Flight is null || step(seat.Flight) is not { } result) continue;
            seat.Flight = null;
            ended.Add(result);
        }
        return ended;
    }

    /// <summary>A command acts between ticks, and its budget may end before the next.</summary>
    private void CatchUp()
    {
        foreach (Seat seat in seats.Values) seat.Ledger.Observe(clock);
    }

    private void Rebase()
    {
        foreach (Seat seat in seats.Values) seat.Ledger.Rebase();
    }

    private sealed record Seat(IPlayer Player, Ledger Ledger)
    {
        public Flight? Flight { get; set; }

        public Player Read()
        {
            Player player = Player.Read();
            return player with { PassedOut = player.PassedOut || Ledger.PassedOut };
        }
    }
}
