"""Who may sign in, and what this station is called."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from irisdesk.gui.bridge import StationBridge
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.pages.site.section import Section
from irisdesk.gui.shell.sign_in import allowed
from irisdesk.gui.widgets.controls import Label, button, choice, column, form, row, section, text_box, without_wheel
from irisdesk.gui.widgets.tables import TextTable
from irisdesk.gui.widgets.task_dialog import TaskDialog, secret_box, typed_twice
from irisdesk.service import Account, Gallery, Right, Role
from irisdesk.service.accounts import right_over
from irisdesk.service.site import MOST_LOCK_MINUTES

_LEAST_COLUMN = 130
_DUTIES = {
    Role.OPERATOR: marked("Enrols, recognises and records"),
    Role.SUPERVISOR: marked("Also decides, corrects, erases, exports and manages"),
    Role.AUDITOR: marked("Reads the log and the reports, and audits"),
}
_FIRST_ACCOUNT = marked(
    "From now on the station starts at a sign-in, and locks when idle. The passphrase leaves the keyring, "
    "so make sure that you know it: it stays the owner's key."
)
_ADDED = marked("✓ {name} can now sign in.")
_CHANGED = marked("✓ {name} has a new password.")
_REMOVED = marked("✓ The account {name} is removed.")


class AccountsSection(Section):
    def __init__(self, bridge: StationBridge) -> None:
        super().__init__(bridge)
        self.accounts: list[Account] = []
        self.station = text_box(tr("This station's name"), entered=self._save_station)
        self.minutes = without_wheel(QSpinBox())
        self.minutes.setAccessibleName(tr("Idle minutes before it locks"))
        self.minutes.setRange(1, MOST_LOCK_MINUTES)
        self.save = button(tr("Save"), self._save_station)
        self.table = TextTable(tr("Accounts"), (tr("Name"), tr("Role"), tr("May")), wide=(2,))
        self.table.itemSelectionChanged.connect(self._enable)
        self.table.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.table.horizontalHeader().setMinimumSectionSize(_LEAST_COLUMN)
        self.note = Label(role="soft")
        self.add = button(tr("Add an account…"), self._add, "primary")
        self.set_password = button(tr("Set password…"), self._set_password)
        self.remove = button(tr("Remove…"), self._remove, "danger")
        station = form((tr("Name"), self.station), (tr("Idle minutes before it locks"), self.minutes))
        layout = column(
            section(tr("This station")),
            station,
            row(None, self.save),
            section(tr("Accounts")),
            self.note,
            self.table,
            row(self.add, self.set_password, None, self.remove),
        )
        layout.setStretchFactor(self.table, 1)
        self.setLayout(layout)
        self._enable()
        bridge.standing_changed.connect(self._show_station)
        self._show_station()

    @property
    def chosen(self) -> Account | None:
        return self.accounts[self.table.currentRow()] if self.table.selectedItems() else None

    def refresh(self) -> None:
        accounts = self._bridge.gallery.accounts
        self._bridge.jobs.run(lambda: list(accounts), self._list, key="accounts")

    def _show_station(self) -> None:
        self.station.setText(self._bridge.standing.station)
        self.minutes.setValue(self._bridge.standing.lock_minutes)

    def _list(self, accounts: list[Account]) -> None:
        chosen, self.accounts = self.chosen, accounts
        self.table.fill([(one.name, worded(one.role), tr(_DUTIES[one.role])) for one in accounts])
        if chosen in accounts:
            self.table.setCurrentCell(accounts.index(chosen), 0)
        self.note.say(
            tr("Accounts belong to this station. Only the owner adds or removes a supervisor.")
            if accounts
            else tr("There are none yet, so whoever opens this gallery may do anything.")
        )

    def _enable(self) -> None:
        for control in (self.set_password, self.remove):
            control.setEnabled(bool(self.table.selectedItems()))

    def _save_station(self) -> None:
        name, minutes, bridge = self.station.text(), self.minutes.value(), self._bridge
        if (gallery := allowed(self, bridge, Right.MANAGE)) is None:
            return

        def work() -> None:
            with gallery.transaction():
                gallery.site.name_station(name)
                gallery.site.set_lock_minutes(minutes)

        bridge.jobs.run(work, lambda _: _announce(bridge, tr("✓ The station's settings are saved.")))

    def _add(self) -> None:
        AddAccountDialog(self, self._bridge).open()

    def _set_password(self) -> None:
        if account := self.chosen:
            is_own = account.name == self._bridge.gallery.operator
            if gallery := self._bridge.gallery if is_own else allowed(self, self._bridge, right_over(account)):
                PasswordDialog(self, self._bridge, gallery, account).open()

    def _remove(self) -> None:
        if (account := self.chosen) and (gallery := allowed(self, self._bridge, right_over(account))):
            RemoveAccountDialog(self, self._bridge, gallery, account).open()


class _NewPasswordDialog(TaskDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, title: str, action: str) -> None:
        super().__init__(parent, bridge.jobs, title, action)
        self._bridge = bridge
        self.password = secret_box(tr("Password"), tr("At least 8 characters"))
        self.repeat = secret_box(tr("The same again"))
        self._rows = (tr("Password"), self.password), (tr("The same again"), self.repeat)


class AddAccountDialog(_NewPasswordDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge) -> None:
        super().__init__(parent, bridge, tr("Add an account"), tr("Add"))
        self.name, duties, warning = text_box(tr("Name")), Label(tr(_DUTIES[Role.OPERATOR]), "soft"), Label()
        roles = [(worded(role), role.value) for role in _DUTIES]
        self.role = choice(tr("Role"), roles, lambda role: duties.say(tr(_DUTIES[Role(role)])))
        warning.say(tr(_FIRST_ACCOUNT), "warn")
        self.ask(warning, form((tr("Name"), self.name), (tr("Role"), self.role), ("", duties), *self._rows))
        warning.setVisible(not bridge.standing.has_accounts)

    def submit(self) -> None:
        name, role, password = self.name.text(), Role(self.role.currentData()), typed_twice(self.password, self.repeat)
        if gallery := allowed(self, self._bridge, right_over(Account(name, role))):
            self.run(lambda: gallery.accounts.add(name, role, password), self._added)

    def _added(self, account: Account) -> None:
        bridge = self._bridge
        if account.name.casefold() == bridge.gallery.operator.casefold():  # the owner had been using that name
            bridge.act_as(bridge.gallery.acting_as(""))
        _announce(bridge, tr(_ADDED, name=account.name))


class PasswordDialog(_NewPasswordDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery, account: Account) -> None:
        super().__init__(parent, bridge, tr("A new password for {name}", name=account.name), tr("Save"))
        self._gallery, self._account = gallery, account
        self.ask(Label(tr("Wherever this account is signed in, the station then locks."), "soft"), form(*self._rows))

    def submit(self) -> None:
        accounts, name, password = self._gallery.accounts, self._account.name, typed_twice(self.password, self.repeat)
        self.run(lambda: accounts.set_password(name, password), _saying(self._bridge, _CHANGED))


class RemoveAccountDialog(TaskDialog):
    def __init__(self, parent: QWidget, bridge: StationBridge, gallery: Gallery, account: Account) -> None:
        super().__init__(parent, bridge.jobs, tr("Remove {name}", name=account.name), tr("Remove"), "danger")
        self._bridge, self._gallery, self._account = bridge, gallery, account
        about = tr(
            "The account stops working at once, and its entries stay in the log. Remove it at every station. "
            "If they may have copied the gallery's files, the owner should also change its passphrase."
        )
        self.ask(Label(about, "soft"))

    def submit(self) -> None:
        accounts, name = self._gallery.accounts, self._account.name
        self.run(lambda: accounts.remove(name), _saying(self._bridge, _REMOVED))


def _saying(bridge: StationBridge, notice: str) -> Callable[[Account], None]:
    return lambda account: _announce(bridge, tr(notice, name=account.name))


def _announce(bridge: StationBridge, notice: str) -> None:
    bridge.notice.emit(notice)
    bridge.gallery_changed.emit()
