import type { share as english } from '../en/share.js';

export const share: Record<keyof typeof english, string> = {
  'word.corners1': 'noktadan',
  'word.corners2': 'çizgiden',
  'word.corners3': 'üçgenden',
  'carried.example': 'Yalnızca örneğin adı ve ayarlarınız.',
  'carried.address': 'Yalnızca ayarlarınız ve dosyanın adresi: {address}',
  'carried.file':
    'Dosyanın tamamı ({names}, {size:bytes}): JSON’u, adları, extras alanları, dokuları ve dünyadaki konumuyla birlikte her baytı ve ayarlarınız.',
  'carried.received': 'Size gelen alıntı ({size:bytes}) ve ayarlarınız.',
  'carried.excerpt':
    'Bir alıntı: tek bir primitive’deki {allElements} {noun:word} {elements} tanesi. Yani saklandığı değerlerle {bytes:bytes} veri: {names}.',
  'carried.rows': 'Bir alıntı: saklandığı değerlerle {bytes:bytes} veri: {names}.',
  'carried.json':
    'Bununla birlikte şunlar gidiyor: bu accessor’ların (sınırlar dahil), view’larının, buffer’larının ve kullanımlarının bildirimleri; mesh’in ölçeği ve en yakın çeyrek turlara yuvarlanmış dönüşü; malzemenin çift yüzlülüğü, normal haritasının ölçeği ile UV kümesi ve anizotropisi; üretici programın adı; dosyadaki hataların kodları; ilk nedenlerindeki sayılarla birlikte tüm dosya için varılan sonuç; ayarlarınız.',
  'carried.strays': 'Bir okuma başka verilere taşıyor; onlardan da {bytes:bytes} gidiyor: {names}.',
  'carried.header': 'JSON’un bu baytlarından dosyadaki adlar okunabilir.',
  'carried.details':
    'Adlar, extras alanları, dokularıyla birlikte malzeme, telif bilgisi ve mesh’in dünyadaki konumu da gidiyor.',
  'carried.noDetails':
    'Adlar (attribute adları hariç), extras alanları, dokular, telif bilgisi ve mesh’in dünyadaki konumu dışarıda kalıyor.',
  'carried.noNames':
    'Adlar (attribute adları hariç), extras alanları, dokular, telif bilgisi ve düğümlerin ötelemeleri dışarıda kalıyor.',
  'carried.places':
    'Seçili accessor dünyadaki konumları ya da dönüşleri tutuyor; alıntıdaki satırlarıyla bunlar da gidiyor.',
  'carried.withheld': 'Şunlara taşan satırlar dışarıda kalıyor ve alıcıda bulunmuyor: {names}.',
  'withheld.json': 'JSON',
  'withheld.image': 'bir görsel',
  'withheld.place': 'dünyadaki konumlar',
  'withheld.other': 'hiçbir accessor’ın okumadığı bir view',
  'carried.standIn': 'Atlanan dönüşüm görünsün diye o konumun yerine uydurma bir öteleme konuyor.',
  'carried.narrowed': 'Dosyanın başka yerlerindeki {overrides} değişiklik sığmadı ve dışarıda kalıyor.',
  'carried.report':
    'Hata raporu şunları ekler: sonuç, üretici program, dosyadaki uzantıların adları, seçili accessor’ın numarası ve özniteliği, değişiklikleriniz, ilk hataların kodları ve JSON işaretçileri, iki kural, sayılarıyla birlikte açıklama ve farklı çıkan en çok beş satır. Bu satırların hiçbiri dışarıda kalan baytlardan gelmez.',
  'carried.local':
    'Bu bağlantı bu makineyi gösteriyor. Başkalarına yayımlanmış bir kopya gerekir (--base URL); bağlantıyı kendi accessor-lens komutlarına da verebilirler.',

  'share.title': 'Paylaş',
  'share.close': 'Kapat',
  'share.preview': 'Alıcının göreceği',
  'share.leaves': 'Bu makineden çıkanlar',
  'share.inLink': 'Hepsi bağlantının içinde; hiçbir şey bir yere yüklenmez.',
  'share.working': 'Bağlantı hazırlanıyor…',
  'share.carry': 'İçerik',
  'share.carry.address': 'Yalnızca adres',
  'share.carry.data': 'Sığarsa dosyanın tamamı',
  'share.carry.excerpt': 'Yalnızca bir alıntı',
  'share.size': 'En uzun bağlantı',
  'share.size.2000': '2.000 karakter: her sohbet',
  'share.size.8000': '8.000: issue ya da e-posta',
  'share.size.60000': '60.000: metin eki',
  'share.size.1000000': '1.000.000: metin dosyası',
  'share.details':
    'Adları, extras alanlarını, dokuları, telif bilgisini, dünyadaki konumu ve okumanın taştığı tüm baytları ekle',
  'share.base': 'Taban adres',
  'share.local':
    'Bu bağlantı bu makineyi gösteriyor; başkalarına yayımlanmış bir kopya gerekir: adresini buraya yazın. Bağlantıyı herhangi bir kopyaya yapıştırabilir ya da accessor-lens komutuna da verebilirler.',
  'share.localFile': 'Dosyanın adresi bu makinede; başkaları oradan indiremez.',
  'share.link': 'Bağlantı',
  'share.length': '{length} karakter',
  'share.copy': 'Bağlantıyı kopyala',
  'share.report': 'Hata raporu olarak kopyala',
  'share.png': 'PNG kaydet',
  'share.zip': 'ZIP kaydet',
  'share.zipHelp': 'Dosyanın tamamı ve bu görünüm. GitHub bunu ek olarak kabul eder.',
  'share.copied': 'Kopyalandı.',
  'share.notCopied': 'Tarayıcı kopyalamaya izin vermedi. Metin seçili: elle kopyalayın.',
  'share.saving': 'Kaydediliyor…',
  'share.saved': '{name} kaydedildi ({size:bytes}).',
  'share.savedZip':
    '{name} kaydedildi ({size:bytes}). İçinde dosyanın tamamı var. Bu görünüme dönmek için sayfaya bırakın.',

  'embed.title': 'Göm',
  'embed.panels': 'Paneller',
  'embed.preview': 'Okurların göreceği',
  'embed.previewIframe': 'iframe’in göstereceği',
  'embed.panel.outline': 'İçindekiler',
  'embed.panel.toolbar': 'Araç çubuğu',
  'embed.panel.rule': 'Kural',
  'embed.panel.explanation': 'Açıklama',
  'embed.script': 'Bir script ve bir etiket',
  'embed.scriptHelp':
    '{name} dosyasını ve gerektirdiği dosyaları sayfanızın yanına koyun ya da src değerini bulunduğu yerle değiştirin.',
  'embed.copyScript': 'Script ile etiketi kopyala',
  'embed.iframe': 'Script’e izin vermeyen siteler için bir iframe',
  'embed.carried': 'iframe’in adresinde:',
  'embed.copyIframe': 'iframe’i kopyala',
  'embed.local':
    'Bunlar bu makineyi gösteriyor. Yayımlanacak bir sayfa için bir kopya barındırın ve adresini buraya yazın.',
  'embed.fallback': 'Bu şekil için JavaScript ve WebGL2 gerekir.',

  'report.open': 'Accessor Lens’te aç',
  'report.excerpt': 'dosyanın tamamı değil, bir alıntı',
  'report.verdict': 'Sonuç',
  'report.faulty': 'hatalı',
  'report.suspect': 'şüpheli',
  'report.clean': 'temiz',
  'report.unknown': 'bilinmiyor',
  'report.generator': 'Üretici program',
  'report.notStated': 'belirtilmemiş',
  'report.extensions': 'Uzantılar',
  'report.accessor': 'Accessor',
  'report.key': 'Kural',
  'report.declared': 'Bildirilen',
  'report.yours': 'Benimki',
  'report.overrides': 'Değişiklikler',
  'report.fix': 'Önerilen düzeltme',
  'report.mistake': 'Hata',
  'report.errors': 'Dosyadaki hatalar',
  'report.rows': 'Farklı çıkan ilk satırlar',
  'carried.unposed':
    'Bir alıntıda tek node vardır; skin, morph veya animasyon yoktur. Bu yüzden {keys} görünmeyebilir. Göstermek için dosyanın adresine bağlantı verin ya da bir rapor kaydedin.',
  'share.zipHelp.excerpt': 'Bu alıntı ve bu görünüm. GitHub bunu ek olarak kabul eder.',
  'share.savedZip.excerpt':
    '{name} kaydedildi ({size:bytes}). İçinde gönderenin dosyası değil, alıntı var. Bu görünüme dönmek için sayfaya bırakın.',
};
